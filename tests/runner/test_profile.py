"""`plugfest agent --profile`: its client reaches only what the agent made, within limits."""

import json
import socket
import subprocess
from pathlib import Path

from tests.runner.samples import WRITE, Suite
from tests.support import PLUGFEST, plugfest, run

PAGE = 4096


def values(**arguments):
    """A native step's arguments, or a request's settings, as the runner sends them."""
    def reading(value):
        if isinstance(value, dict):
            return {"text": "", "range": value}
        return {"text": str(value), **({"number": value} if isinstance(value, int) else {})}

    return {key.replace("_", "-") if key == "data_size" else key: [reading(value)]
            for key, value in arguments.items()}


def span(region, offset=0, length=8):
    return {"region": region, "offset": offset, "length": length}


class Client:
    def __init__(self, test, profile, impl, options):
        self.agent = subprocess.Popen(
            [PLUGFEST, "agent", "--profile", profile, *map(str, options)], text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        test.addCleanup(self.agent.__exit__, None, None, None)
        self.test = test
        api, name = impl.split(":")
        self.do("hello", 0, protocol=1, impl={"api": api, "name": name, "options": {}})

    def tell(self, op, party=1, **request):
        print(json.dumps({"party": party, "op": op, **request}), file=self.agent.stdin, flush=True)

    def hear(self, *kinds):
        for line in self.agent.stdout:
            message = json.loads(line)
            for kind in kinds:
                if kind in message:
                    return message[kind]
        self.test.fail("the agent has ended")

    def ask(self, op, party=1, **request):
        self.tell(op, party, **request)
        return self.hear("reply", "ended")

    def do(self, op, party=1, **request):
        reply = self.ask(op, party, **request)
        self.test.assertEqual(reply.get("status"), "success", reply)
        return reply

    def refused(self, words, op, party=1, **request):
        reply = self.ask(op, party, **request)
        self.test.assertEqual(reply.get("status"), "harness", reply)
        self.test.assertIn(words, reply["native"])

    def lay_out(self, name, party=1, size=PAGE):
        self.do("lay-out", party, name=name, size=size, page=PAGE)

    def open(self, party=1):
        """A party with a zone z, a queue q, an endpoint e, and buffers a and b."""
        self.tell("start", party)
        self.do("open", party, uses="rdma-write rdma-read")
        self.do("create", party, kind="zone", name="z")
        self.do("create", party, kind="queue", name="q", zone="z", depth=8)
        self.do("create", party, kind="endpoint", name="e", zone="z", depth=8, transmit="q",
                receive="q")
        self.lay_out("a", party)
        self.lay_out("b", party)
        return self


class Profiled(Suite):
    def profile(self, impl="dat:ref", more=""):
        return self.write("card.yaml", f"format: 1\nimpl: {impl}\n{more}")

    def client(self, *options, impl="dat:ref", more=""):
        return Client(self, self.profile(impl, more), impl, options)


class Reach(Profiled):
    def test_no_file_is_mapped_but_the_agents_own(self):
        client = self.client().open()
        secret = self.write("secret", "s" * 3 * PAGE)
        with secret.open("r+") as held:
            link = f"/proc/{Path('/proc/self').resolve().name}/fd/{held.fileno()}"
            for path in str(secret), link:
                client.refused("that this agent shares", "remap", name="a", how="replace",
                               onto="shared", path=path)
                client.do("fill", at=span("a"), content=[{"length": 8, "byte": 1}])
            secret.unlink()
            client.refused("that this agent shares", "remap", name="a", how="replace",
                           onto="shared", path=link)
            self.assertEqual(held.read(), "s" * 3 * PAGE)

    def test_pages_are_shared_within_one_agent_only(self):
        owner, stranger = self.client().open(), self.client().open()
        owner.open(2)
        for onto in "shared", "file":
            path = owner.do("remap", name="a", how="replace", onto=onto)["path"]
            owner.do("remap", 2, name="a", how="replace", onto="shared", path=path)
            stranger.refused("that this agent shares", "remap", name="a", how="replace",
                             onto="shared", path=path)

    def test_a_range_stays_in_the_buffers(self):
        client = self.client(impl="ofi:ref").open()
        client.do("lay-out", name="both", over=[span("a"), span("b")])
        for far in span("a", 1 << 30), span("both", 1 << 30), span("both", 0, -1):
            client.refused("outside", "fill", at=far)
            client.refused("outside", "inspect", at=far)
            client.refused("outside", "lay-out", name="c", over=[far])
            client.refused("does not exist", "post", opcode="send", endpoint="e", segments=[far])
            client.refused("a local range", "native", name="await_memory", arguments=values(it=far))
        client.refused("laid out", "create", kind="region", name="both", zone="z")
        client.refused("laid out", "create", kind="region", name="nothing", zone="z")

    def test_a_crowd_stays_in_the_buffers(self):
        client = self.client(impl="ofi:ref").open()

        def crowd(memory, offset=8, length=8, number=0):
            return {"count": 1, "threads": 1, "batch": 1,
                    "slots": [{"kind": "read", "offset": offset, "length": length}],
                    "inbound": [{"number": number, "endpoint": "e", "memory": memory}]}

        whole = span("a", 0, PAGE)
        for wrong in (crowd(span("a", 1 << 20, 64)), crowd(whole, offset=PAGE),
                      crowd(whole, offset=-8), crowd(whole, length=1 << 62),
                      crowd(whole, number=1 << 20)):
            client.refused("not as the protocol has it", "crowd", **wrong)
        client.do("crowd", **crowd(whole))

    def test_a_number_or_another_kind_of_object_is_no_handle(self):
        client = self.client(impl="ofi:ref").open()
        client.refused("does not exist", "post", label="p", opcode="send", endpoint="e", peer=64)
        client.refused("does not exist", "post", label="p", opcode="send", endpoint="q")
        client.refused("does not exist", "create", kind="queue", name="other", zone="p")
        client.refused("does not exist", "connect", endpoint="z")
        client.refused("never made", "free", name="p")
        client.refused("open already", "open")

    def test_no_setting_of_libfabric_widens_a_range(self):
        client = self.client(impl="ofi:ref").open()
        client.do("lay-out", name="both", over=[span("a"), span("b")])
        client.refused("one range", "create", kind="region", name="both", zone="z", layout="vector",
                       arguments=values(call="fi_mr_reg"))
        client.refused("FI_MR_DMABUF", "create", kind="region", name="a", zone="z",
                       arguments=values(flags=1 << 40))
        client.refused("one range", "post", opcode="write", form="inject", endpoint="e",
                       segments=[span("a"), span("b")])
        client.refused("outside", "post", opcode="fetch-add", endpoint="e",
                       segments=[span("a", 2 * PAGE - 1, 1)])
        client.refused("one name", "create", kind="queue", name="r", zone="z",
                       arguments=values(format=99))
        for words, step, arguments in [
                ("1 MiB", "cq_readerr", values(it="q", data_size=-1)),
                ("one name", "atomic_query", values(it="FI_SUM", family=99)),
                ("an index", "av_remove", values(it="own", of="e", at=1 << 40))]:
            client.refused(words, "native", name=step, arguments=arguments)

    def test_no_setting_of_dat_widens_a_range(self):
        client = self.client().open()
        client.refused("outside", "create", kind="region", name="a", zone="z",
                       arguments=values(length=1 << 30))
        client.refused("outside", "native", name="lmr_create",
                       arguments=values(it="all", pz="z", length=1 << 30))
        for setting in {"count": 99}, {"first_page_shift": 1 << 30}, {"page_size": 1 << 30}:
            client.refused("outside", "create", kind="region", name="a", zone="z",
                           layout="page-offset", arguments=values(**setting))
        client.refused("private_data_size", "connect", endpoint="e", private_data="00",
                       address=client.do("address")["address"],
                       arguments=values(private_data_size=1 << 20))
        client.refused("no call", "native", name="free", arguments=values(it="z", type=99))

    def test_no_other_provider_is_opened(self):
        library = PLUGFEST.parent / "lib/plugfest/providers/libdat-ref.so"
        registry = self.write("dat.conf", "".join(
            f'{name} u2.0 threadsafe default {library} ref.2.0 "" ""\n'
            for name in ("ours", "not")))
        client = self.client(impl="dat:ours", more=f"env: {{DAT_OVERRIDE: {registry}}}").open()
        client.refused("own IA", "native", name="ia_open", arguments=values(it="ia2", name="not"))
        client.refused("no others", "discover")
        client.refused("not closed", "native", name="registry_list_providers",
                       arguments=values(it="all", lines='one "u2.0'))

    def test_the_profiles_wrapper_cannot_be_left_out(self):
        mark = self.folder / "wrapped"
        client = self.client(more=f"""wrap: sh -c 'touch {mark}; exec "$@"' sh""")
        client.tell("start", wrap=False)
        client.do("open")
        self.assertTrue(mark.exists())

    def test_on_its_own_machine_it_connects_only_to_parties(self):
        with socket.create_server(("127.0.0.1", 0)) as service:
            service.setblocking(False)
            port = service.getsockname()[1]
            client = self.client("--peers", "127.0.0.1").open()
            client.refused("refuses to connect", "connect", endpoint="e",
                           address=f"127.0.0.1:{port}")
            other = self.client().open()
            client.do("connect", endpoint="e", address=other.do("address")["address"])
            self.assertEqual(other.hear("event")["kind"], "request")
            self.assertRaises(BlockingIOError, service.accept)


class Limits(Profiled):
    def test_a_party_has_its_share_of_buffers_files_and_forks(self):
        client = self.client("--memory", 1024).open()
        client.refused("bytes of buffers", "lay-out", name="c", size=32 << 20, page=PAGE)
        client.lay_out("c", size=12 << 20)
        client.refused("bytes of shared pages", "remap", name="c", how="replace", onto="file")
        client.do("remap", name="c", how="move", onto="private")
        client.refused("bytes of buffers", "remap", name="c", how="move", onto="private")
        for _ in range(4):
            client.do("fork")
        client.refused("no more forks", "fork")

    def test_memory_is_limited_whoever_takes_it(self):
        client = self.client("--memory", 16).open()
        for _ in range(100):
            client.tell("native", name="evd_create", arguments=values(it="v", length=5000))
            client.tell("native", name="evd_post_se", arguments=values(it="v", count="until-full"))
        self.assertIn("16 MiB together", client.hear("ended")["error"])
        client.open(2)

    def test_a_party_that_is_ended_for_a_limit_is_nobodys_fail(self):
        waits = WRITE + "  - target: {observe: completion}\n"
        via = f"via=sh -c 'exec {PLUGFEST} agent --profile {self.profile()} --parties 1'"
        done = run("--impl", f"ref,{via}", self.case(waits))
        self.assertEqual(set(self.verdicts(done)), {"error"})
        self.assertIn("at most 1 parties", done.results[0]["message"])

    def test_an_endless_party_and_a_silent_client_are_ended(self):
        client = self.client("--seconds", 1)
        client.tell("start")
        self.assertIn("may live", client.hear("ended")["error"])
        self.assertIn("without a request", client.agent.stderr.read())

    def test_a_client_that_never_greets_or_never_reads_is_dropped(self):
        hello = {"op": "hello", "protocol": 1, "impl": {"api": "dat", "name": "ref"}}
        for requests in [], [hello] + [{"party": 1, "op": "starvation"}] * 1500:
            with subprocess.Popen([PLUGFEST, "agent", "--profile", self.profile(), "--seconds=0.3"],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, bufsize=0) as agent:
                agent.stdin.write("".join(json.dumps(each) + "\n" for each in requests).encode())
                self.assertIn(agent.wait(timeout=120), (0, 3))

    def test_a_long_request_ends_the_agent(self):
        errors = self.client().agent.communicate('{"a": "' + "a" * (2 << 20))[1]
        self.assertIn("over the limit of 1048576 bytes", errors)

    def test_bad_limits_are_named(self):
        for options, words in [(["--memory", "64"], "need --profile"),
                               (["--profile", self.profile(), "--peers", "10/8"], "not '10/8'")]:
            done = plugfest("agent", *options)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)


class WholeSuite(Profiled):
    def test_the_verdicts_are_the_same(self):
        via = f"via=sh -c 'exec {PLUGFEST} agent --profile {self.profile()}'"
        free, confined = ([(r["case"], r["variant"], r["verdict"])
                           for r in run("-j", 2, "--impl", impl).results]
                          for impl in ("dat:ref", f"dat:ref,{via}"))
        self.assertEqual(confined, free)
