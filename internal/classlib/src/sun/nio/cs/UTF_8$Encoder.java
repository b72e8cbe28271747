package sun.nio.cs;

import java.nio.charset.Charset;

/** It stands for the encoder of any charset. */
final class UTF_8$Encoder extends java.nio.charset.CharsetEncoder {
    private Object sgp; // only takes its room

    UTF_8$Encoder(Charset charset) { super(charset); }
}
