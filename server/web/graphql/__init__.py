"""Reading, pricing and running a GraphQL operation, and serving one over HTTP."""
