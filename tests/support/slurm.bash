# A one-node Slurm of the test's own, on loopback, with a private key. It has a network namespace to itself where that
# is allowed.
# shellcheck shell=bash

in_cluster() {
    if [[ -n ${CLUSTER_NETWORK:-} ]]; then
        nsenter --target "$CLUSTER_NETWORK" --net "$@"
    else
        "$@"
    fi
}

start_daemon() {
    local enter=()
    [[ -z ${CLUSTER_NETWORK:-} ]] || enter=(nsenter --target "$CLUSTER_NETWORK" --net)
    "${enter[@]}" "$@" >>"$CLUSTER/daemons.log" 2>&1 3>&- &
    echo $! >>"$CLUSTER/pids"
}

node_is_idle() {
    [[ $(in_cluster sinfo --noheader --format=%t 2>/dev/null) == idle ]]
}

start_cluster() {
    export CLUSTER=$BATS_FILE_TMPDIR/cluster SLURM_CONF=$BATS_FILE_TMPDIR/cluster/slurm.conf PATH=$PATH:/usr/sbin:/sbin
    mkdir -p "$CLUSTER"/{state,spool}
    if unshare --net true 2>/dev/null; then
        # Slurm looks its host up only when some address other than 127.0.0.1 exists.
        start_daemon unshare --net sh -c "ip link set lo up && ip address add 127.0.0.2/8 dev lo && touch '$CLUSTER/up' && exec sleep 900"
        eventually test -e "$CLUSTER/up"
        CLUSTER_NETWORK=$(cat "$CLUSTER/pids")
        export CLUSTER_NETWORK
    fi
    local ports
    read -ra ports < <(python3 -c 'import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(s.getsockname()[1] for s in sockets))')
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${ports[0]}
SlurmdPort=${ports[1]}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$CLUSTER/munge.socket,cred_expire=5
StateSaveLocation=$CLUSTER/state
SlurmdSpoolDir=$CLUSTER/spool
SlurmctldPidFile=$CLUSTER/slurmctld.pid
SlurmdPidFile=$CLUSTER/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=localhost Default=YES State=UP
PartitionName=short Nodes=localhost MaxTime=5 State=UP
END
    (umask 077 && head -c 128 /dev/urandom >"$CLUSTER/munge.key")
    start_daemon munged --foreground --force --key-file "$CLUSTER/munge.key" --socket "$CLUSTER/munge.socket" \
        --pid-file "$CLUSTER/munged.pid" --seed-file "$CLUSTER/munged.seed"
    eventually test -S "$CLUSTER/munge.socket"
    start_daemon slurmctld -D
    start_daemon slurmd -D -N localhost
    eventually node_is_idle || { cat "$CLUSTER/daemons.log" && false; }
}

queue_is_empty() {
    [[ -z $(in_cluster squeue --noheader) ]]
}

stop_cluster() {
    in_cluster scancel --me && eventually queue_is_empty
    local pid
    for pid in $(tac "$CLUSTER/pids"); do
        kill "$pid"
        eventually test ! -e "/proc/$pid/exe"
    done
}
