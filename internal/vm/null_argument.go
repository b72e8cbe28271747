package vm

// nullArguments holds what the JDK's own code says where a native of ours meets a null, for the common calls with one reference.
var nullArguments = map[string]string{
	"java.lang.String.compareTo":           `read field "value" because "anotherString"`,
	"java.lang.String.compareToIgnoreCase": `read field "value" because "s2"`,
	"java.lang.String.concat":              `invoke "String.isEmpty()" because "str"`,
	"java.lang.String.lastIndexOf":         `read field "value" because "tgtStr"`,
	"java.lang.Double.parseDouble":         parsedNull,
	"java.lang.Float.parseFloat":           parsedNull,
}

const parsedNull = `invoke "String.trim()" because "in"`

func (t *Thread) nullArgumentDetail() string {
	method := t.Method()
	detail, known := nullArguments[method.Owner.Name+"."+method.Name]
	if !known || !t.Config.ShowCodeDetailsInExceptionMessages {
		return ""
	}
	if detail == parsedNull && t.Config.JDK.Natives.ParsesUntrimmed {
		detail = `invoke "String.length()" because "in"`
	}
	return "Cannot " + detail + " is null"
}
