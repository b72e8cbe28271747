package run_test

import (
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

const theUnsafe = `java.lang.reflect.Field f = sun.misc.Unsafe.class.getDeclaredFields()[0]; f.setAccessible(true);
	sun.misc.Unsafe unsafe = (sun.misc.Unsafe) f.get(null);`

func TestOutsideTheHeap(t *testing.T) {
	const sleepers = `for (;;) { Thread t = new Thread(() -> { try { Thread.sleep(1L << 40); } catch (Exception e) {} }); t.setDaemon(true); t.start(); }`
	for _, c := range []struct {
		version             *jdk.Profile
		options, body, want string
	}{
		{jdk.V13, "-Xmx1g -Xss1m", sleepers, "java.lang.OutOfMemoryError: unable to create new native thread"},
		{jdk.V17, "", `new Thread(null, null, "big", 1L << 47).start();`, `[warning][os,thread] Failed to start the native thread for java.lang.Thread "big"`},
		{jdk.V8, "", theUnsafe + "for (;;) unsafe.allocateMemory(1 << 20);", "java.lang.OutOfMemoryError\n\tat sun.misc.Unsafe.allocateMemory("},
		{jdk.V17, "", theUnsafe + "unsafe.allocateMemory(1L << 50);", "OutOfMemoryError: Unable to allocate 1125899906842624 bytes"},
		{jdk.V8, "-Xmx16m -XX:+UseSerialGC", "System.out.println(sun.misc.VM.maxDirectMemory() == Runtime.getRuntime().maxMemory());", "true"},
		{jdk.V8, "-XX:MaxDirectMemorySize=1m -XX:+DisableExplicitGC",
			`for (int i = 0; i < 3; i++) ((sun.nio.ch.DirectBuffer) java.nio.ByteBuffer.allocateDirect(1 << 20)).cleaner().clean(); System.out.println("freed");`, "freed"},
		{jdk.V8, "", `var f = ArrayList.class.getDeclaredField("elementData"); f.setAccessible(true);
			var list = new ArrayList<Integer>(); while (list.size() < 11) list.add(0); System.out.println(((Object[]) f.get(list)).length + " slots");`, "15 slots"},
		{jdk.V8, "", `java.util.concurrent.Executors.newSingleThreadExecutor().submit(() -> 1).get(); new Timer(); System.gc(); System.out.println("their threads end");`, "their threads end"},
		{jdk.V8, "-Xnoclassgc", `java.lang.reflect.Proxy.getProxyClass(new ClassLoader() {}, Runnable.class); System.gc();
			System.out.println("unloaded " + java.lang.management.ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount());`, "unloaded 0"},
		{jdk.V8, "", `Object a = new Object(); java.util.concurrent.locks.Lock b = new java.util.concurrent.locks.ReentrantLock();
			Thread one = new Thread(() -> { synchronized (a) { java.util.concurrent.locks.LockSupport.parkNanos(9000000); b.lock(); } });
			Thread two = new Thread(() -> { b.lock(); java.util.concurrent.locks.LockSupport.parkNanos(9000000); synchronized (a) {} });
			one.start(); two.start(); Thread.sleep(100);
			var threads = java.lang.management.ManagementFactory.getThreadMXBean();
			for (var info : threads.getThreadInfo(threads.findDeadlockedThreads())) System.out.print(info.getThreadName() + ">" + info.getLockOwnerName() + " ");
			System.out.println(threads.findMonitorDeadlockedThreads()); System.exit(0);`, "Thread-0>Thread-1 Thread-1>Thread-0 null"},
	} {
		if got, result := runtest.Java(t, c.version, c.options, runtest.Main("", c.body)); !strings.Contains(got, c.want) || result.Err != nil {
			t.Errorf("%s\ngave %v and:\n%s\nwant %q", c.body, result.Err, got, c.want)
		}
	}
}

// defineOne makes an instance of a class A, with a superclass and some more calls of its writer.
const defineOne = `var w = new jdk.internal.org.objectweb.asm.ClassWriter(0); w.visit(52, 1, "A", null, "%s", null); %s
	byte[] b = w.toByteArray(); new ClassLoader() { Class<?> c = defineClass("A", b, 0, b.length); }.c.newInstance();`

func TestWhatWouldLeaveTheSimulationIsRefused(t *testing.T) {
	for body, want := range map[string]string{
		theUnsafe + "unsafe.putLong(unsafe.allocateMemory(4), 1);":                           "outside any allocated block",
		theUnsafe + "unsafe.allocateInstance(String.class);":                                 "java.lang.String without its constructor",
		`Random.class.getDeclaredField("seed");`:                                             "the fields of java.util.Random",
		fmt.Sprintf(defineOne, "java/util/Date", ""):                                         "a supertype other than Object",
		fmt.Sprintf(defineOne, "java/lang/Object", `w.visitField(1, "f", "I", null, null);`): "using the members of A",
		`Class.forName("javax.swing.JFrame");`:                                               "the class javax.swing.JFrame",
	} {
		if _, result := runtest.Java(t, jdk.V8, "", runtest.Main("", body)); result.Err == nil || !strings.Contains(result.Err.Error(), want) {
			t.Errorf("%s\ngave %v, want a refusal of %q", body, result.Err, want)
		}
	}
}

func TestEndlessWaitsAreNamedInTheProgramsTerms(t *testing.T) {
	_, result := runtest.Java(t, jdk.V8, "", runtest.Main("", `java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);
		var lock = new java.util.concurrent.locks.ReentrantLock(); lock.lock(); new Thread(() -> lock.lock()).start();
		new java.util.concurrent.LinkedBlockingQueue<String>().take();`))
	for _, want := range []string{
		`"main" waits in LinkedBlockingQueue.take, at Main.java:5`,
		`"pool-1-thread-1" waits for a task, as it will until its executor is shut down`,
		`"Thread-0" waits in ReentrantLock.lock for a lock that "main" holds`,
	} {
		if result.Err == nil || !strings.Contains(result.Err.Error(), want) {
			t.Errorf("got %v, want %s", result.Err, want)
		}
	}
}
