"""An endpoint that the async EVD calls broken has ended, with or without a connection event.

The reference posts both events when an endpoint on an SRQ ends. Holding the endpoint's own connect
EVD leaves the adapter with the asynchronous one alone.
"""

from tests.support import Scratch, run

CASE = """
    format: 1
    title: The end of a connection is seen once
    parties:
      owner:
        pools: [shared]
        queues: {{own: {{dat.streams: connection}}}}
        endpoints: {{ep: {{pool: shared, dat.connect_evd: {evd}}}}}
      other: {{}}
    connect: [[owner, other]]
    steps:
      - owner: {{hold: own}}
      - other: {{disconnect: ep}}
      - owner: {{expect: event, is: async, facts: {{object: ep}}, rule: DISC-01}}
      - owner: {{expect: event, is: ended, endpoint: ep, status: {status}, rule: DISC-01}}
      - owner: {{expect: connection, is: ended, rule: DISC-01}}
      {more}
    """


class BrokenEndpoint(Scratch):
    def result(self, **values):
        case = self.write("cases/broken/endpoint.yaml", CASE.format(**values))
        (result,) = run("--impl", "dat:ref", "--timeout", 2, case).results
        return result

    def test_the_asynchronous_event_alone_ends_the_connection(self):
        result = self.result(evd="own", status="DAT_ASYNC_ERROR_EP_BROKEN", more="")
        self.assertEqual(result["verdict"], "pass", result)

    def test_it_adds_no_second_end_to_a_connection_event(self):
        result = self.result(evd="connect-evd", status="[success, error]",
                             more="- owner: {expect: event, is: ended, rule: DISC-02}")
        self.assertEqual(result["violated"], ["DISC-02"], result)
