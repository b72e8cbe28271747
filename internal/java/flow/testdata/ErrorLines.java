import com.sun.source.util.JavacTask;
import java.util.List;
import javax.tools.*;

/** Prints javac's errors for each file on its own, as FILE:LINE:MESSAGE. */
public class ErrorLines {
    public static void main(String[] args) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        for (String path : args) {
            DiagnosticListener<JavaFileObject> print = d -> {
                if (d.getKind() == Diagnostic.Kind.ERROR) {
                    System.out.println(path + ":" + d.getLineNumber() + ":" + d.getMessage(null).replace('\n', ' '));
                }
            };
            List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000");
            ((JavacTask) javac.getTask(null, files, print, options, null, files.getJavaFileObjects(path))).analyze();
        }
    }
}
