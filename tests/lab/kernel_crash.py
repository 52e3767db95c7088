"""The case that crashes siw's driver. It waits for minutes, so only test-lab-full runs it."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.lab.test_stacks import OFI_SIW
from tests.support import Scratch, plugfest

# dapl declares too few segments on siw for this case.
STACKS = ["verbs:siw0", OFI_SIW]


class KernelCrash(Scratch):
    def crash(self, stack):
        path = self.folder / f"{STACKS.index(stack)}.json"
        plugfest("lab", "--", "plugfest", "run", "--impl", f"{stack},expendable=yes",
                 "--timeout", "1", "--json", path, "messages/empty-source-segment", cwd=self.folder)
        return json.loads(path.read_text())["results"]

    def test_it_is_a_fail_with_the_kernels_log(self):
        with ThreadPoolExecutor(len(STACKS)) as pool:
            for stack, (result,) in zip(STACKS, pool.map(self.crash, STACKS)):
                self.assertEqual(result["verdict"], "fail", stack)
                self.assertIn("siw_tx_hdt", "".join(p["kernel_log"] for p in result["parties"]))
