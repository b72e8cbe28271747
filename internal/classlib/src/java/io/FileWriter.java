package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
    public FileWriter(String name) throws IOException { super(new FileOutputStream(name)); }
    public FileWriter(String name, boolean append) throws IOException { super(new FileOutputStream(name, append)); }
    public FileWriter(File file) throws IOException { super(new FileOutputStream(file)); }
    public FileWriter(File file, boolean append) throws IOException { super(new FileOutputStream(file, append)); }
    public FileWriter(FileDescriptor fd) { super(new FileOutputStream(fd)); }
    public FileWriter(String name, Charset charset) throws IOException { super(new FileOutputStream(name), charset); }
    public FileWriter(String name, Charset charset, boolean append) throws IOException { super(new FileOutputStream(name, append), charset); }
    public FileWriter(File file, Charset charset) throws IOException { super(new FileOutputStream(file), charset); }
    public FileWriter(File file, Charset charset, boolean append) throws IOException { super(new FileOutputStream(file, append), charset); }
}
