import module java.base;

public class RequestContext {
    record User(String name, Set<String> roles) {}

    static final ScopedValue<User> USER = ScopedValue.newInstance();
    static final ScopedValue<Integer> REQUEST = ScopedValue.newInstance();

    static String deleteOrder() {
        if (!USER.orElseThrow(() -> new SecurityException("anonymous")).roles().contains("admin")) throw new SecurityException(USER.get().name() + " may not");
        return "request " + REQUEST.get() + " deleted by " + USER.get().name();
    }

    public static void main(String[] args) throws Exception {
        var users = List.of(new User("root", Set.of("admin")), new User("guest", Set.of()));
        var results = new ArrayList<Future<String>>();
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 4; i++) {
                int id = i;
                results.add(executor.submit(() -> {
                    Thread.sleep(Duration.ofMillis(10));
                    return ScopedValue.where(USER, users.get(id % 2)).where(REQUEST, id).call(RequestContext::deleteOrder);
                }));
            }
            results.add(executor.submit(RequestContext::deleteOrder));
        }
        for (var result : results) {
            try {
                System.out.println(result.get());
            } catch (ExecutionException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(USER.isBound());
    }
}
