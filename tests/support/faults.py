"""Ways for a server to misbehave."""


def status(code):
    def respond(exchange):
        exchange.status, exchange.body = code, b""
        exchange.send()

    return respond


def cut_short(exchange):
    exchange.body = exchange.body[: len(exchange.body) // 2]
    exchange.send()


def dropped(exchange):
    exchange.send_head()
    exchange.wfile.write(exchange.body[: len(exchange.body) // 2])
    exchange.close_connection = True


def web_page(exchange):
    exchange.reply["Content-Type"], exchange.body = "text/html", b"<!doctype html><p>Log in"
    exchange.send()


def no_cors(exchange):
    del exchange.reply["Access-Control-Allow-Origin"]
    exchange.send()


def stalled(exchange):
    dropped(exchange)
    exchange.rfile.read()  # until the browser hangs up


def afflict(server, name, fault):
    """Only the file `name` suffers `fault`."""
    server.respond = lambda exchange: (
        fault(exchange) if exchange.name == f"/{name}" else exchange.send()
    )
