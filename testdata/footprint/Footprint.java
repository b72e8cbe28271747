import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/**
 * Does the things that its arguments name, and prints the bytes that the last one
 * allocated and the bytes that it left alive. With no argument, it prints the
 * same for start-up. Run it with the flags in footprint_test.go.
 */
public class Footprint {
    static Object kept;
    static int number = 7;

    static class First {}

    static class Second {}

    static class Handler implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] args) {
            return null;
        }
    }

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void use(String what) throws Exception {
        switch (what) {
            case "nothing": break;
            case "class": kept = new First(); break;
            case "another-class": kept = new Second(); break;
            case "name": kept = (Object) what instanceof Hashtable ? what : null; break;
            case "line": System.out.println("some text"); break;
            case "concat": kept = "a" + number; break;
            case "another-concat": kept = number + "b" + what + 'c' + 2L * number; break;
            case "similar-concat": kept = "d" + number; break;
            case "double": kept = Double.toString(number / 3.0); break;
            case "thread": Thread thread = new Thread(); thread.start(); thread.join(); break;
            case "exception": kept = new IllegalStateException("x").getStackTrace(); break;
            case "list": kept = new ArrayList<Object>(Arrays.asList(1, 2)); break;
            case "map": kept = new HashMap<Object, Object>(Collections.singletonMap(1L, 2)); break;
            case "random": kept = new Random(1).nextInt(); break;
            case "regex": kept = Pattern.compile("[a-z]+\\d").matcher("ab1").matches(); break;
            case "format": kept = String.format("%d %s", number, what); break;
            case "scanner": kept = new Scanner("12 a").nextInt(); break;
            case "decimal-format": kept = new DecimalFormat("#,##0.00").format(number); break;
            case "date": kept = new Date(0).toString(); break;
            case "date-format": kept = new SimpleDateFormat("HH:mm:ss").format(new Date(0)); break;
            case "uuid": kept = UUID.randomUUID(); break;
            case "box": kept = new Object[] {Long.valueOf(number), Short.valueOf((short) number), Character.valueOf('c')}; break;
            case "big-integer": kept = BigInteger.valueOf(number).pow(30).toString(); break;
            case "big-decimal": kept = new BigDecimal("1.5").add(BigDecimal.ONE).toString(); break;
            case "digest": kept = MessageDigest.getInstance("SHA-256").digest(new byte[1]); break;
            case "logger": kept = Logger.getLogger("probe"); break;
            case "log": Logger.getLogger("probe").info("text"); break;
            case "beans": kept = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage(); break;
            case "pools": kept = ManagementFactory.getMemoryPoolMXBeans().get(0).getUsage(); break;
            case "proxy":
                kept = Proxy.newProxyInstance(Footprint.class.getClassLoader(), new Class<?>[] {Runnable.class}, new Handler());
                break;
            case "executor":
                ExecutorService pool = Executors.newFixedThreadPool(1);
                pool.submit(new Thread()).get();
                pool.shutdown();
                pool.awaitTermination(1, TimeUnit.MINUTES);
                break;
            default: throw new IllegalArgumentException(what);
        }
    }

    public static void main(String[] args) throws Exception {
        long before = 0;
        for (String what : args) {
            System.gc();
            before = used();
            use(what);
        }
        long allocated = used() - before;
        System.gc();
        long retained = used() - before;
        System.out.println(new StringBuilder().append(allocated).append('\t').append(retained));
    }
}
