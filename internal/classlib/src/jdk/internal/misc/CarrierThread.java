package jdk.internal.misc;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** Is never started: the VM mounts virtual threads itself. */
public class CarrierThread extends ForkJoinWorkerThread {
    public CarrierThread(ForkJoinPool pool) { super(pool); }
}
