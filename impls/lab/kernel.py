"""A kernel for the guest: its image, and the modules to load, in order."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

from .tools import LabError, UsageError, output_of

# What the guest loads. One that has no file is taken to be built in.
MODULES = (
    "virtio_pci", "virtio_console", "9pnet_virtio", "9p", "overlay", "veth",
    # The two drivers ask the crypto API for these by name, so they declare no dependency.
    "crc32_generic", "crc32c_generic",
    "ib_uverbs", "rdma_ucm", "rdma_rxe", "siw",
)

# Where the image is in a build folder, in an unpacked package, and in the lab's cache.
IMAGE_PATTERNS = ("arch/x86/boot/bzImage", "boot/vmlinuz-*", "vmlinuz")
MODULE_ENDINGS = (".ko", ".ko.xz")


@dataclass(frozen=True)
class Kernel:
    image: Path
    modules: Sequence[Path]


def module_name(path: Path) -> str:
    return path.name.split(".")[0].replace("-", "_")


def load(path: Path, extra_modules: Sequence[Path] = ()) -> Kernel:
    """`path` is an image or a folder. An extra module replaces the kernel's of that name."""
    for module in extra_modules:
        if not (module.is_file() and module.name.endswith(MODULE_ENDINGS)):
            raise UsageError(f"--module {module}: expected a .ko or .ko.xz file")
    if path.is_file():
        image, files = path, {}
    else:
        image, files = _image_in(path), _modules_in(path)
    extra = {module_name(module): module for module in extra_modules}
    return Kernel(image, _in_load_order([*MODULES, *extra], {**files, **extra}))


def _image_in(folder: Path) -> Path:
    for pattern in IMAGE_PATTERNS:
        images = sorted(folder.glob(pattern))
        if len(images) > 1:
            raise UsageError(f"--kernel {folder}: {pattern} matches several kernels; keep one")
        if images:
            return images[0]
    raise UsageError(f"--kernel {folder}: expected a kernel image, or a folder that holds "
                     f"{' or '.join(IMAGE_PATTERNS)}")


def _modules_in(folder: Path) -> dict[str, Path]:
    # A build folder keeps the files of modules that its configuration has since dropped.
    order = folder / "modules.order"
    if order.is_file():
        paths = [(folder / line).with_suffix(".ko") for line in order.read_text().split()]
        if paths and all(path.is_file() for path in paths):
            return {module_name(path): path for path in paths}
    return {module_name(Path(name)): Path(parent, name)
            for parent, _, names in os.walk(folder)
            for name in names if name.endswith(MODULE_ENDINGS)}


def _in_load_order(names: Iterable[str], files: dict[str, Path]) -> list[Path]:
    ordered: list[Path] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name in seen or name not in files:
            return
        seen.add(name)
        try:
            needs = output_of("modinfo", "--field", "depends", files[name].resolve())
        except LabError as error:
            raise LabError(f"cannot read the module {files[name]}: {error}") from error
        for needed in needs.strip().replace("-", "_").split(","):
            visit(needed)
        ordered.append(files[name])

    for name in names:
        visit(name)
    return ordered
