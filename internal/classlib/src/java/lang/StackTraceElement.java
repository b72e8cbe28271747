package java.lang;

public final class StackTraceElement implements java.io.Serializable {
    private static final int NATIVE = -2;

    private String declaringClass;
    private String methodName;
    private String fileName;
    private int lineNumber;

    //#if Modules
    private String moduleName;
    private Object declaringClassObject, classLoaderName, moduleVersion;
    private byte format;
    //#endif

    public StackTraceElement(String declaringClass, String methodName, String fileName, int lineNumber) {
        if (declaringClass == null || methodName == null) {
            throw new NullPointerException(declaringClass == null ? "Declaring class is null" : "Method name is null");
        }
        this.declaringClass = declaringClass;
        this.methodName = methodName;
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    //#if Modules
    public String getModuleName() {
        return moduleName;
    }
    //#endif

    public String getClassName() {
        return declaringClass;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public boolean isNativeMethod() {
        return lineNumber == NATIVE;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        //#if Modules
        if (moduleName != null) {
            text.append(moduleName).append('/');
        }
        //#endif
        text.append(declaringClass).append('.').append(methodName).append('(');
        if (isNativeMethod()) {
            text.append("Native Method");
        } else if (fileName == null) {
            text.append("Unknown Source");
        } else {
            text.append(fileName);
            //#if Library.CompiledCodeFrames
            text.append(", Compiled Code");
            //#else
            if (lineNumber >= 0) {
                text.append(':').append(lineNumber);
            }
            //#endif
        }
        return text.append(')').toString();
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof StackTraceElement other && lineNumber == other.lineNumber
                && declaringClass.equals(other.declaringClass) && methodName.equals(other.methodName)
                && (fileName == null ? other.fileName == null : fileName.equals(other.fileName));
    }

    @Override
    public int hashCode() {
        int hash = 31 * declaringClass.hashCode() + methodName.hashCode();
        return 31 * (31 * hash + (fileName == null ? 0 : fileName.hashCode())) + lineNumber;
    }
}
