package java.io;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** How the everyday classes of the library appear in a stream of objects. */
final class SerialForms {
    private SerialForms() {}

    /** A class's version, its flags, and the name and type of each field, as the JDK's ObjectStreamClass gives them. */
    private static String formOf(String name) {
        return switch (name) {
            case "java.lang.Number" -> "-8742448824652078965 2";
            case "java.lang.Boolean" -> "-3665804199014368530 2 value Z";
            case "java.lang.Character" -> "3786198910865385080 2 value C";
            case "java.lang.Byte" -> "-7183698231559129828 2 value B";
            case "java.lang.Short" -> "7515723908773894738 2 value S";
            case "java.lang.Integer" -> "1360826667806852920 2 value I";
            case "java.lang.Long" -> "4290774380558885855 2 value J";
            case "java.lang.Float" -> "-2671257302660747028 2 value F";
            case "java.lang.Double" -> "-9172774392245257468 2 value D";
            case "java.lang.StringBuilder" -> "4383685877147921099 3";
            case "java.math.BigInteger" -> "-8287574255936472291 3 bitCount I bitLength I firstNonzeroByteNum I lowestSetBit I signum I magnitude [B";
            case "java.math.BigDecimal" -> "6108874887143696463 3 scale I intVal Ljava/math/BigInteger;";
            case "java.util.ArrayList" -> "8683452581122892189 3 size I";
            case "java.util.LinkedList" -> "876323262645176354 3";
            case "java.util.ArrayDeque" -> "2340985798034038923 3";
            case "java.util.Vector" -> "-2767605614048989439 3 capacityIncrement I elementCount I elementData [Ljava/lang/Object;";
            case "java.util.Stack" -> "1224463164541339165 2";
            case "java.util.HashMap" -> "362498820763181265 3 loadFactor F threshold I";
            case "java.util.LinkedHashMap" -> "3801124242820219131 2 accessOrder Z";
            case "java.util.TreeMap" -> "919286545866124006 3 comparator Ljava/util/Comparator;";
            case "java.util.HashSet" -> "-5024744406713321676 3";
            case "java.util.LinkedHashSet" -> "-2851667679971038690 2";
            case "java.util.TreeSet" -> "-2479143000061671589 3";
            case "java.util.Date" -> "7523967970034938905 3";
            case "java.util.UUID" -> "-4856846361193249489 2 leastSigBits J mostSigBits J";
            case "java.util.Arrays$ArrayList" -> "-2764017481108945198 2 a [Ljava/lang/Object;";
            case "java.util.Collections$UnmodifiableCollection" -> "1820017752578914078 2 c Ljava/util/Collection;";
            case "java.util.Collections$UnmodifiableList" -> "-283967356065247728 2 list Ljava/util/List;";
            case "java.util.Collections$UnmodifiableSet" -> "-9215047833775013803 2";
            case "java.util.Collections$UnmodifiableMap" -> "-1034234728574286014 2 m Ljava/util/Map;";
            case "java.util.Collections$SingletonList" -> "3093736618740652951 2 element Ljava/lang/Object;";
            case "java.util.Collections$SingletonSet" -> "3193687207550431679 2 element Ljava/lang/Object;";
            case "java.util.Collections$SingletonMap" -> "-6979724477215052911 2 k Ljava/lang/Object; v Ljava/lang/Object;";
            case "java.util.Collections$EmptyList" -> "8842843931221139166 2";
            case "java.util.Collections$EmptySet" -> "1582296315990362920 2";
            case "java.util.Collections$EmptyMap" -> "6428348081105594320 2";
            case "java.util.Collections$ReverseComparator" -> "7207038068494060240 2";
            case "java.util.PriorityQueue" -> "-7720805057305804111 3 size I comparator Ljava/util/Comparator;";
            case "java.util.EnumMap" -> "458661240069192865 3 keyType Ljava/lang/Class;";
            case "java.util.concurrent.CopyOnWriteArrayList" -> "8673264195747942595 3";
            case "java.util.CollSer" -> "6309168927139932177 3 tag I";
            case "java.time.Ser" -> "-7683839454370182990 12";
            case "java.util.concurrent.atomic.AtomicInteger" -> "6214790243416807050 2 value I";
            case "java.util.concurrent.atomic.AtomicLong" -> "1927816293512124184 2 value J";
            case "java.lang.String" -> "-6849794470754667710 2";
            default -> throw heaptest.VM.notSimulated("serializing a " + name);
        };
    }

    static void describe(ObjectStreamClass described) {
        String[] words = formOf(described.getName()).split(" ");
        described.uid = Long.parseLong(words[0]);
        described.flags = Integer.parseInt(words[1]);
        described.fields = new ObjectStreamField[words.length / 2 - 1];
        for (int i = 0; i < described.fields.length; i++) described.fields[i] = new ObjectStreamField(words[2 * i + 2], words[2 * i + 3]);
    }

    static Object replace(Object object) {
        String name = object == null ? "" : object.getClass().getName();
        if (name.startsWith("java.util.ImmutableCollections$") && object instanceof Serializable) return java.util.CollSer.of(object);
        if (name.equals("java.util.Collections$UnmodifiableRandomAccessList")) return new java.util.Collections$UnmodifiableList<>(((java.util.Collections$UnmodifiableList<?>) object).list);
        return name.startsWith("java.time.") && !name.equals("java.time.Ser") && !(object instanceof Enum) ? new java.time.Ser(object) : object;
    }

    static Object field(Object object, String name) {
        return switch (name) {
            case "value" -> object instanceof AtomicInteger i ? (Object) i.get() : object instanceof AtomicLong l ? (Object) l.get() : object;
            case "bitCount", "bitLength" -> -1;
            case "firstNonzeroByteNum", "lowestSetBit" -> -2;
            case "signum" -> ((BigInteger) object).signum();
            case "magnitude" -> magnitude(((BigInteger) object).abs().toByteArray());
            case "scale" -> ((BigDecimal) object).scale();
            case "intVal" -> ((BigDecimal) object).unscaledValue();
            case "size", "elementCount" -> ((Collection<?>) object).size();
            case "capacityIncrement" -> ((Vector<?>) object).increment();
            case "elementData" -> ((Vector<?>) object).toArray(new Object[((Vector<?>) object).capacity()]);
            case "loadFactor" -> ((HashMap<?, ?>) object).loadFactor;
            case "threshold" -> ((HashMap<?, ?>) object).threshold;
            case "accessOrder" -> ((LinkedHashMap<?, ?>) object).accessOrder;
            case "comparator" -> object instanceof PriorityQueue<?> queue ? queue.comparator() : ((TreeMap<?, ?>) object).comparator();
            case "c", "list" -> ((java.util.Collections$UnmodifiableCollection<?>) object).c;
            case "m" -> ((java.util.Collections$UnmodifiableMap<?, ?>) object).m;
            case "element" -> ((Collection<?>) object).iterator().next();
            case "k" -> ((Map<?, ?>) object).keySet().iterator().next();
            case "v" -> ((Map<?, ?>) object).values().iterator().next();
            case "keyType" -> ((EnumMap<?, ?>) object).keyType;
            case "leastSigBits" -> ((UUID) object).getLeastSignificantBits();
            case "mostSigBits" -> ((UUID) object).getMostSignificantBits();
            case "a" -> ((java.util.Arrays$ArrayList<?>) object).a;
            default -> ((java.util.CollSer) object).tag();
        };
    }

    private static byte[] magnitude(byte[] bytes) { return bytes[0] == 0 ? Arrays.copyOfRange(bytes, 1, bytes.length) : bytes; }

    private static int buckets(HashMap<?, ?> map) { return map.table != null ? map.table.length : map.threshold > 0 ? map.threshold : 16; }

    /** Writes what follows an object's fields. */
    static void writeRest(Object object, ObjectOutputStream out) throws IOException {
        if (object instanceof HashMap<?, ?> map) out.writeInt(buckets(map));
        if (object instanceof TreeSet<?> set) out.writeObject(set.comparator());
        if (object instanceof HashSet<?> set) {
            out.writeInt(buckets(set.map));
            out.writeFloat(set.map.loadFactor);
        }
        if (object instanceof Date date) out.writeLong(date.getTime());
        if (object instanceof StringBuilder text) {
            out.writeInt(text.length());
            out.writeObject(Arrays.copyOf(text.toString().toCharArray(), text.capacity()));
        }
        if (object instanceof Map<?, ?> map) {
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeObject(entry.getKey());
                out.writeObject(entry.getValue());
            }
        }
        if (object instanceof java.util.CollSer immutable) object = Arrays.asList(immutable.array());
        if (object instanceof Collection<?> elements && !(object instanceof Vector)) {
            out.writeInt(object instanceof PriorityQueue ? Math.max(2, elements.size() + 1) : elements.size());
            for (Object element : elements) out.writeObject(element);
        }
    }

    /** Makes an object from its fields and what follows them. One that can hold itself settles its handle first. */
    static Object read(Class<?> type, Map<String, Object> fields, ObjectInputStream in, int handle) throws IOException, ClassNotFoundException {
        if (fields.containsKey("a")) return Arrays.asList((Object[]) fields.get("a"));
        switch (type.getName().substring(Math.max(type.getName().lastIndexOf('.'), type.getName().lastIndexOf('$')) + 1)) {
            case "EmptyList": return Collections.emptyList();
            case "EmptySet": return Collections.emptySet();
            case "EmptyMap": return Collections.emptyMap();
            case "ReverseComparator": return Collections.reverseOrder();
            case "SingletonList": return Collections.singletonList(fields.get("element"));
            case "SingletonSet": return Collections.singleton(fields.get("element"));
            case "SingletonMap": return Collections.singletonMap(fields.get("k"), fields.get("v"));
            case "UnmodifiableCollection": return Collections.unmodifiableCollection((Collection<?>) fields.get("c"));
            case "UnmodifiableList": return Collections.unmodifiableList((List<?>) fields.get("c"));
            case "UnmodifiableSet": return Collections.unmodifiableSet((Set<?>) fields.get("c"));
            case "UnmodifiableMap": return Collections.unmodifiableMap((Map<?, ?>) fields.get("m"));
            case "CopyOnWriteArrayList": return fill(in.settle(handle, new java.util.concurrent.CopyOnWriteArrayList<>()), in.readInt(), in);
            case "EnumMap": return fill(in.settle(handle, (Map<Object, Object>) new EnumMap((Class) fields.get("keyType"))), in.readInt(), in);
            case "PriorityQueue":
                in.readInt();
                return fill(in.settle(handle, new PriorityQueue<>((Comparator<Object>) fields.get("comparator"))), (Integer) fields.get("size"), in);
            case "AtomicInteger": return new AtomicInteger((Integer) fields.get("value"));
            case "AtomicLong": return new AtomicLong((Long) fields.get("value"));
            case "BigInteger": return new BigInteger((Integer) fields.get("signum"), (byte[]) fields.get("magnitude"));
            case "BigDecimal": return new BigDecimal((BigInteger) fields.get("intVal"), (Integer) fields.get("scale"));
            case "UUID": return new UUID((Long) fields.get("mostSigBits"), (Long) fields.get("leastSigBits"));
            case "Date": return new Date(in.readLong());
            case "StringBuilder":
                int length = in.readInt();
                return new StringBuilder().append((char[]) in.readObject(), 0, length);
            case "Ser":
                java.time.Ser time = new java.time.Ser(null);
                time.readExternal(in);
                return time.value;
            case "CollSer": return new java.util.CollSer((Integer) fields.get("tag"), fill(new ArrayList<>(), in.readInt(), in).toArray()).resolve();
            case "Vector", "Stack":
                Object[] elements = (Object[]) fields.get("elementData");
                Vector<Object> vector = type == Stack.class ? new Stack<>() : new Vector<>(elements.length, (Integer) fields.get("capacityIncrement"));
                vector.addAll(Arrays.asList(elements).subList(0, (Integer) fields.get("elementCount")));
                return vector;
            case "ArrayList": return fill(in.settle(handle, new ArrayList<>((Integer) fields.get("size"))), in.readInt(), in);
            case "LinkedList": return fill(in.settle(handle, new LinkedList<>()), in.readInt(), in);
            case "ArrayDeque": return fill(in.settle(handle, new ArrayDeque<>()), in.readInt(), in);
            case "TreeSet": return fill(in.settle(handle, new TreeSet<>((Comparator<Object>) in.readObject())), in.readInt(), in);
            case "TreeMap": return fill(in.settle(handle, new TreeMap<>((Comparator<Object>) fields.get("comparator"))), in.readInt(), in);
            case "HashSet", "LinkedHashSet": {
                in.readInt();
                float load = in.readFloat();
                int size = in.readInt(), capacity = (int) (size * Math.min(1 / load, 4));
                return fill(in.settle(handle, type == HashSet.class ? new HashSet<>(capacity, load) : new LinkedHashSet<>(capacity, load)), size, in);
            }
            case "HashMap", "LinkedHashMap": {
                in.readInt();
                float load = (Float) fields.get("loadFactor");
                int size = in.readInt(), capacity = Math.max(16, (int) Math.ceil(size / load));
                return fill(in.settle(handle, type == HashMap.class ? new HashMap<>(capacity, load) : new LinkedHashMap<>(capacity, load)), size, in);
            }
            default: return fields.get("value");
        }
    }

    private static Collection<Object> fill(Collection<Object> elements, int count, ObjectInputStream in) throws IOException, ClassNotFoundException {
        while (count-- > 0) elements.add(in.readObject());
        return elements;
    }

    private static Map<Object, Object> fill(Map<Object, Object> map, int count, ObjectInputStream in) throws IOException, ClassNotFoundException {
        while (count-- > 0) map.put(in.readObject(), in.readObject());
        return map;
    }
}
