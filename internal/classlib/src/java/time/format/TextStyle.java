package java.time.format;

public enum TextStyle { FULL, SHORT }
