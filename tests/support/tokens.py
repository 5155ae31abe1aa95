from .client import Client


async def read_only(member, name="a reader"):
    """A client that holds a new read-only token of the member's."""
    made = await member.mutate("createApiToken", "token", name=name, readOnly=True)
    return Client(member.http, member.url, made["token"], member.headers)
