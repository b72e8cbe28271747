import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Prints the packages, the public classes of the everyday ones, then the usable members of each class that is named. */
public class Members {
    static final String[] PACKAGES = {
        "java.lang", "java.util", "java.io", "java.util.function", "java.util.stream", "java.util.concurrent",
        "java.util.concurrent.atomic", "java.util.concurrent.locks", "java.util.regex", "java.lang.ref", "java.lang.reflect",
        "java.lang.management", "java.math", "java.text", "java.time", "java.time.format", "java.time.temporal",
        "java.nio", "java.nio.charset", "java.nio.file", "java.net", "java.util.logging", "java.lang.annotation",
    };

    public static void main(String[] args) throws Exception {
        FileSystem modules = FileSystems.getFileSystem(URI.create("jrt:/"));
        System.out.println("packages:" + ModuleLayer.boot().modules().stream().flatMap(module -> module.getPackages().stream())
                .filter(name -> name.startsWith("java.")).map(name -> " " + name).collect(Collectors.joining()));
        for (String name : PACKAGES) {
            String module = name.matches(".*(management|logging)") ? "java" + name.substring(name.lastIndexOf('.')) : "java.base";
            try (Stream<Path> files = Files.list(modules.getPath("modules", module, name.replace('.', '/')))) {
                System.out.println("package " + name + ":" + files.map(f -> f.getFileName().toString().replace(".class", ""))
                        .filter(simple -> !simple.contains("$") && find(name + "." + simple) != null)
                        .map(simple -> " " + simple).collect(Collectors.joining()));
            }
        }
        System.out.println("interfaces:" + Stream.of(args).filter(name -> find(name) != null && find(name).isInterface())
                .map(name -> " " + name).collect(Collectors.joining()));
        for (String name : args) {
            Class<?> type = find(name);
            if (type != null) System.out.println(name + ": " + String.join(" ", members(type)));
        }
    }

    static Class<?> find(String name) {
        try {
            Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            return Modifier.isPublic(type.getModifiers()) ? type : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    static List<String> members(Class<?> type) {
        List<Member> all = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        for (Member[] part : List.of(type.getMethods(), type.getDeclaredMethods(), type.getFields(), type.getDeclaredFields())) {
            all.addAll(List.of(part));
        }
        List<String> names = new ArrayList<>();
        for (Member member : all) {
            if ((member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) continue;
            names.add(member instanceof Executable code ? describe(code) : member.getName());
        }
        for (Class<?> nested : type.getClasses()) names.add(nested.getSimpleName());
        return names;
    }

    /** Gives "name(int,String)=name/2". */
    static String describe(Executable code) {
        String name = code instanceof Constructor ? "<init>" : code.getName();
        return Stream.of(code.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(",", name + "(", ")="))
                + name + "/" + code.getParameterCount() + (code.isVarArgs() ? "+" : "");
    }
}
