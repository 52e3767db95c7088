#!/bin/busybox sh
# shellcheck shell=dash
# The guest's first process. It mounts the host's files, makes the RDMA devices and runs the job.
# What it prints goes to the console log. It tells the host these lines on the control port:
#
#   alive               every second
#   lacks NAME DRIVER   a device could not be made
#   started             the set-up is done
#   exited STATUS       the command has ended
#   wrote STREAM BYTES  all of stdout or stderr is on its way
#
# Any failure ends this script, and so the guest.
set -e

MOUNT_9P=trans=virtio,version=9p2000.L,msize=512000

mount_kernel_filesystems() {
    mount -t proc proc "$1/proc"
    mount -t sysfs sysfs "$1/sys"
    mount -t devtmpfs devtmpfs "$1/dev"
}

# Ports get their names a moment after the driver has loaded.
link_ports() {
    until [ -e /port/control ] && [ -e /port/stdout ] && [ -e /port/stderr ]; do
        for port in /sys/class/virtio-ports/*; do
            if [ -e "$port/name" ] && read -r name <"$port/name"; then
                ln -sf "/dev/${port##*/}" "/port/$name"
            fi
        done
    done
}

share() {
    mkdir -p "/host$2"
    mount -t 9p -o "$MOUNT_9P,cache=mmap" "$1" "/host$2"
}

mount_host() {
    mount -t 9p -o "$MOUNT_9P,ro,cache=loose" host /host
    mount_kernel_filesystems /host
    mkdir -p /host/dev/shm /host/dev/pts
    mount -t tmpfs tmpfs /host/dev/shm
    mount -t devpts devpts /host/dev/pts
    ln -s /proc/self/fd /host/dev/fd
    ln -s fd/0 /host/dev/stdin
    ln -s fd/1 /host/dev/stdout
    ln -s fd/2 /host/dev/stderr
    mount -t tmpfs tmpfs /host/run
    mkdir /host/run/plugfest
    cp /dat.conf /host/run/plugfest
    # An overlay, because the host's /tmp may hold the very program to run.
    mount -t tmpfs tmpfs /scratch
    mkdir -m 1777 /scratch/upper /scratch/work
    mount -t overlay -o lowerdir=/host/tmp,upperdir=/scratch/upper,workdir=/scratch/work \
        overlay /host/tmp
    mount_shares
}

# add_device NAME DRIVER INTERFACE ADDRESS
# Both parties use the one address: 127.0.0.1 belongs to no RDMA device. A dummy interface would
# do, but it has no speed, and the kernel would warn of that at each query of the port.
add_device() {
    chroot /host "$IP" -batch - <<END
link add $3 mtu 9000 type veth peer name $3-end
link set $3-end up
address add $4/24 dev $3
link set $3 up
END
    chroot /host "$RDMA" link add "$1" type "$2" netdev "$3" || echo "lacks $1 $2" >&3
}

# Ports cannot be opened twice, as a command that writes to /dev/stdout would; pipes can.
forward() {
    mkfifo "/$1"
    echo "wrote $1 $(tee "/port/$1" <"/$1" | wc -c)" >&3 &
}

# shellcheck source=/dev/null
. /job

if [ "$1" = job ]; then
    mount -t proc proc /host/proc
    # As it starts, libfabric searches all symbols twice for GPU support: seconds, when emulated.
    [ ! -e /proc/kallsyms ] || mount --bind /dev/null /host/proc/kallsyms
    status=0
    job </dev/null >/stdout 2>/stderr 3>&- || status=$?
    echo "exited $status" >&3
    exit
fi

/bin/busybox mkdir -p /proc /sys /dev /host /port /scratch
/bin/busybox --install -s /bin
export PATH=/bin
mount_kernel_filesystems ""
for module in /modules/*.ko; do
    [ ! -e "$module" ] || insmod "$module"
done
link_ports
exec 3>/port/control
while echo alive; do sleep 1; done >&3 &

mount_host
hostname plugfest-lab
ip link set lo up
# Addresses that RFC 5737 keeps for documentation.
add_device rxe0 rxe roce0 192.0.2.1
add_device siw0 siw iwarp0 198.51.100.1
# shellcheck disable=SC3045 # busybox has these
ulimit -l unlimited && ulimit -n 65536

forward stdout
forward stderr
echo started >&3
# When a PID namespace ends, so does whatever the command left running.
unshare --pid --fork /init job
# The host ends the guest once it has all the output.
wait
