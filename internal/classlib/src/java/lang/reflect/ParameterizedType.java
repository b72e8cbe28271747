package java.lang.reflect;

public interface ParameterizedType extends Type {
    Type getRawType();
    Type getOwnerType();
    Type[] getActualTypeArguments();
}
