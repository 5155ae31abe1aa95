"""Prints the schema as SDL."""

from graphql import print_schema

from . import schema

print(print_schema(schema))
