package javax.crypto;

public interface SecretKey extends java.security.Key {}
