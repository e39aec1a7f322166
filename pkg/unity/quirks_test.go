package unity

import "testing"

func TestEditTool(t *testing.T) {
	t.Parallel()
	const sound = `{"name":"t","inputSchema":{"properties":{"a":{"$ref":"#/$defs/A.B-1","default":1.10}},"$defs":{"A.B-1":{}}}}`
	for definition, want := range map[string]string{
		sound:                                sound,
		`{"name":"t","outputSchema":{}}`:     `{"name":"t"}`,
		`{"name":"t","inputSchema":"wrong"}`: `{"name":"t","inputSchema":"wrong"}`,
		`{"inputSchema":{"anyOf":[{"$ref":"#/$defs/L<A>"},{"$ref":"#/$defs/L%5BA%5D/items"}],"title":"#/$defs/L<A>","$defs":{"L<A>":{},"L[A]":{"items":{"$ref":"#/$defs/L_A_"}},"L_A_":{}}}}`: `{"inputSchema":{"anyOf":[{"$ref":"#/$defs/L_A__"},{"$ref":"#/$defs/L_A___/items"}],"title":"#/$defs/L<A>","$defs":{"L_A__":{},"L_A___":{"items":{"$ref":"#/$defs/L_A_"}},"L_A_":{}}}}`,
	} {
		if got := string(editTool([]byte(definition))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
