"""Stands between a dtest or dtestx server and its client while they exchange addresses.

Such a server sends its address over a socket of its own, and only then creates its service point,
so a quick client is refused. This takes the address early, and keeps it for a client that starts
once the service point is there. The data path is not involved.
"""

import socket

ADDRESS_PORT = 15828

if __name__ == "__main__":
    with socket.create_connection(("127.0.0.1", ADDRESS_PORT)) as server:
        address = server.recv(4096)
        server.sendall(address)  # dtestx wants the client's too, which is the same
    with socket.create_server(("127.0.0.1", ADDRESS_PORT)) as listener:
        print("ready", flush=True)
        with listener.accept()[0] as client:
            client.sendall(address)
            client.recv(4096)
