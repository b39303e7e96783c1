"""Usage: serve.py COMMAND...

Runs the command with an HTTP server on the loopback interface, whose port is its last argument.
If SERVER_KEY names a file with a key and its certificate, the server speaks HTTPS.
"""
import gzip
import os
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BIG = bytes(range(256)) * 4096


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *arguments):
        pass

    def read_body(self):
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        body = b""
        while size := int(self.rfile.readline() or "0", 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def reply(self, body=b"", status=200, length=None, **headers):
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def wait_for_client_to_leave(self):
        self.rfile.read()
        self.close_connection = True

    def do_GET(self):
        body = self.read_body()
        _, name, *rest = self.path.split("/", 2)
        if name == "hello":
            self.reply(b"hello", Content_Type="text/plain;\r\n charset=utf-8")
        elif name == "echo":
            shown = body.decode() if len(body) < 100 else f"big {body == BIG}"
            self.reply(f"{self.command} [{shown}]".encode())
        elif name == "header":
            self.reply(str(self.headers[rest[0]]).encode())
        elif name == "port":
            self.reply(str(self.client_address[1]).encode())
        elif name == "gzip":
            self.reply(gzip.compress(b"expanded"), Content_Encoding="gzip")
        elif name.isdigit():
            self.reply(b"moved", int(name), Location=rest[0] if ":" in rest[0] else "/" + rest[0])
        elif name == "loop":
            self.reply(b"", 302, Location="/loop")
        elif name == "set-cookie":
            self.reply(b"set", Set_Cookie=rest[0].replace(";", "; "))
        elif name == "secret" and self.headers["Authorization"] == "Basic dXNlcjpyaWdodA==":
            self.reply(b"secret")
        elif name == "secret":
            self.reply(b"refused", 401, WWW_Authenticate='Basic realm="vault"')
        elif name == "digest" and 'username="user"' in (self.headers["Authorization"] or ""):
            self.reply(b"digested")
        elif name == "digest":
            self.reply(b"refused", 401, WWW_Authenticate='Digest realm="vault", nonce="n"')
        elif name == "big":
            self.reply(BIG, Content_Disposition='attachment; filename="../big.bin"')
        elif name == "half" and self.headers["If-Range"] == '"v1"':
            start = int(self.headers["Range"][len("bytes="):-1])
            self.reply(BIG[start:], 206, ETag='"v1"')
        elif name in ("half", "cut"):
            self.reply(BIG[:len(BIG) // 2], length=len(BIG), ETag='"v1"')
            self.close_connection = True
            if name == "half":
                self.wait_for_client_to_leave()
        elif name == "silent":
            self.wait_for_client_to_leave()
        else:
            self.reply(b"no such page", 404)

    do_HEAD = do_POST = do_PUT = do_DELETE = do_GET


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        """A client that has cancelled breaks its connection."""
        if not isinstance(sys.exc_info()[1], ConnectionError):
            super().handle_error(request, address)


server = Server(("127.0.0.1", 0), Handler)
if "SERVER_KEY" in os.environ:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(os.environ["SERVER_KEY"])
    server.socket = context.wrap_socket(server.socket, server_side=True)
threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.run([*sys.argv[1:], str(server.server_port)]).returncode)
