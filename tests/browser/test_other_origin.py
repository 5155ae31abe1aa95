"""A third party's page, on another loopback port. Cookies ignore ports, so it is sent ours."""

from aiohttp import web

ASK = """async ([url, token, credentials]) => {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const body = JSON.stringify({ query: "{ me { id } }" });
  try {
    const response = await fetch(url, { method: "POST", headers, body, credentials });
    return (await response.json()).data.me;
  } catch {
    return "blocked";
  }
}"""
ASK_BY_SOCKET = """([url, token]) => new Promise((resolve, reject) => {
  const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws");
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onclose = reject;
  socket.onopen = () => send({ type: "connection_init", payload: { token } });
  socket.onmessage = ({ data }) => {
    const { type, payload } = JSON.parse(data);
    if (type === "next") resolve(payload.data.me);
    if (type === "connection_ack")
      send({ type: "subscribe", id: "1", payload: { query: "{ me { id } }" } });
  };
})"""


async def empty_page(_):
    return web.Response(text="<title>A client</title>", content_type="text/html")


async def test_a_page_on_another_origin_can_use_a_token_but_not_the_cookie(
    page, site, aiohttp_raw_server
):
    api, third_party = f"{site.url}/graphql", await aiohttp_raw_server(empty_page)
    player = await site.guest()
    me = await player.me("id")
    cookie = {"name": "surefoot_session", "value": player.token, "sameSite": "Lax"}
    await page.context.add_cookies([cookie | {"url": site.url}])

    await page.goto(f"{site.url}/healthz")
    assert await page.evaluate(ASK, [api, None, "include"]) == me
    assert await page.evaluate(ASK_BY_SOCKET, [api, None]) == me

    await page.goto(str(third_party.make_url("/")))
    assert await page.evaluate(ASK, [api, player.token, "omit"]) == me
    assert await page.evaluate(ASK_BY_SOCKET, [api, player.token]) == me
    assert await page.evaluate(ASK, [api, None, "include"]) == "blocked"
    assert await page.evaluate(ASK_BY_SOCKET, [api, None]) is None
