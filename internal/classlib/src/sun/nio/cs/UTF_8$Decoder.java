package sun.nio.cs;

/** It stands for the decoder of any charset. */
final class UTF_8$Decoder extends java.nio.charset.CharsetDecoder {}
