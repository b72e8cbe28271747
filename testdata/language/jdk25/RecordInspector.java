import module java.base;

public class RecordInspector {
    @Retention(RetentionPolicy.RUNTIME) @interface Range { int min() default 0; int max(); }

    sealed interface Account permits Person, Robot {}
    record Person(String name, @Range(max = 130) int age, List<String> tags) implements Account {
        Person { tags = List.copyOf(tags); }
    }
    record Robot(@Range(min = 1, max = 9) int version) implements Account {}

    static Map<String, Object> toMap(Record record) throws ReflectiveOperationException {
        var map = new LinkedHashMap<String, Object>();
        for (RecordComponent part : record.getClass().getRecordComponents()) {
            Object value = part.getAccessor().invoke(record);
            Range range = part.getAnnotation(Range.class);
            boolean bad = range != null && value instanceof Integer n && (n < range.min() || n > range.max());
            map.put(part.getName() + ":" + part.getGenericType().getTypeName(), bad ? value + " is out of range" : value);
        }
        return map;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(toMap(new Person("Ivy", 140, List.of("admin"))));
        System.out.println(toMap(new Robot(3)));
        for (Class<?> type : Account.class.getPermittedSubclasses()) {
            System.out.println(type.toGenericString() + " extends " + type.getSuperclass().getName());
            Constructor<?> canonical = type.getDeclaredConstructors()[0];
            System.out.println("  " + Arrays.stream(canonical.getParameters()).map(Parameter::getName).toList());
        }
    }
}
