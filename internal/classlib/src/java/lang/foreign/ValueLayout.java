package java.lang.foreign;

import java.nio.ByteOrder;
import jdk.internal.foreign.ValueLayouts;

public interface ValueLayout extends MemoryLayout {
    ByteOrder order();
    Class<?> carrier();
    ValueLayout withName(String name);
    ValueLayout withoutName();
    ValueLayout withByteAlignment(long byteAlignment);
    ValueLayout withOrder(ByteOrder order);

    default java.lang.invoke.VarHandle varHandle() { return varHandle(new PathElement[0]); }

    AddressLayout ADDRESS = new ValueLayouts.OfAddressImpl();
    OfBoolean JAVA_BOOLEAN = new ValueLayouts.OfBooleanImpl();
    OfByte JAVA_BYTE = new ValueLayouts.OfByteImpl();
    OfChar JAVA_CHAR = new ValueLayouts.OfCharImpl();
    OfShort JAVA_SHORT = new ValueLayouts.OfShortImpl();
    OfInt JAVA_INT = new ValueLayouts.OfIntImpl();
    OfLong JAVA_LONG = new ValueLayouts.OfLongImpl();
    OfFloat JAVA_FLOAT = new ValueLayouts.OfFloatImpl();
    OfDouble JAVA_DOUBLE = new ValueLayouts.OfDoubleImpl();
    AddressLayout ADDRESS_UNALIGNED = ADDRESS.withByteAlignment(1);
    OfChar JAVA_CHAR_UNALIGNED = JAVA_CHAR.withByteAlignment(1);
    OfShort JAVA_SHORT_UNALIGNED = JAVA_SHORT.withByteAlignment(1);
    OfInt JAVA_INT_UNALIGNED = JAVA_INT.withByteAlignment(1);
    OfLong JAVA_LONG_UNALIGNED = JAVA_LONG.withByteAlignment(1);
    OfFloat JAVA_FLOAT_UNALIGNED = JAVA_FLOAT.withByteAlignment(1);
    OfDouble JAVA_DOUBLE_UNALIGNED = JAVA_DOUBLE.withByteAlignment(1);

    interface OfBoolean extends ValueLayout {
        OfBoolean withName(String name);
        OfBoolean withoutName();
        OfBoolean withByteAlignment(long byteAlignment);
        OfBoolean withOrder(ByteOrder order);
    }

    interface OfByte extends ValueLayout {
        OfByte withName(String name);
        OfByte withoutName();
        OfByte withByteAlignment(long byteAlignment);
        OfByte withOrder(ByteOrder order);
    }

    interface OfChar extends ValueLayout {
        OfChar withName(String name);
        OfChar withoutName();
        OfChar withByteAlignment(long byteAlignment);
        OfChar withOrder(ByteOrder order);
    }

    interface OfShort extends ValueLayout {
        OfShort withName(String name);
        OfShort withoutName();
        OfShort withByteAlignment(long byteAlignment);
        OfShort withOrder(ByteOrder order);
    }

    interface OfInt extends ValueLayout {
        OfInt withName(String name);
        OfInt withoutName();
        OfInt withByteAlignment(long byteAlignment);
        OfInt withOrder(ByteOrder order);
    }

    interface OfLong extends ValueLayout {
        OfLong withName(String name);
        OfLong withoutName();
        OfLong withByteAlignment(long byteAlignment);
        OfLong withOrder(ByteOrder order);
    }

    interface OfFloat extends ValueLayout {
        OfFloat withName(String name);
        OfFloat withoutName();
        OfFloat withByteAlignment(long byteAlignment);
        OfFloat withOrder(ByteOrder order);
    }

    interface OfDouble extends ValueLayout {
        OfDouble withName(String name);
        OfDouble withoutName();
        OfDouble withByteAlignment(long byteAlignment);
        OfDouble withOrder(ByteOrder order);
    }
}
