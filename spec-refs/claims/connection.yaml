# Setting up and ending a connection, and the read depths that are agreed with it.
format: 1

claims:
  listener-persists: A listener reports each request, and goes on listening however it is answered.
  connect-data-delivered: All the private data of a connect reaches the listener.
  accept-data-delivered: All the private data of an accept reaches the side that connected.
  reject-data-delivered: The private data of a reject reaches the side that connected.
  reject-reported: A reject is reported to the side that connected.
  early-receive-works: A receive that is posted before its endpoint is connected takes a message.
  disconnect-reported: The side that disconnects is told when the connection has ended.
  peer-disconnect-reported: The other side is told that the connection has ended.
  connected-endpoint-frees: An endpoint can be freed while it is connected.
  completions-survive-disconnect: Completions that wait in a queue outlast their connection.

  read-depth-served: Endpoints whose read depths match connect, and serve that many reads at once.
  reads-wait-their-turn: Reads beyond the read depth wait, and then complete like any other.
  read-depth-mismatch: Endpoints whose read depths do not match connect all the same.
