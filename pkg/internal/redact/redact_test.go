package redact

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		`"token": "abc\"d",`:                    `"token": "****",`,
		`"Authorization": "Bearer abc"`:         `"Authorization": "Bearer ****"`,
		`"Authorization": "Bearer ${T}"`:        `"Authorization": "Bearer ${T}"`,
		`API_KEY = 'abc'`:                       `API_KEY = '****'`,
		`  MY_TOKEN: abc`:                       `  MY_TOKEN: ****`,
		`  MY_TOKEN: !!js process.env.MY_TOKEN`: `  MY_TOKEN: !!js process.env.MY_TOKEN`,
		`https://h/mcp?api_key=abc&x=1`:         `https://h/mcp?api_key=****&x=1`,
		`https://h/mcp?api_key=${K}`:            `https://h/mcp?api_key=${K}`,
		`postgres://u:p@ss@db/x`:                `postgres://u:****@db/x`,
		`npx s --api-key abc --fast`:            `npx s --api-key **** --fast`,
		"-  \"--api-key\",\n-  \"abc\"":         "-  \"--api-key\",\n-  \"****\"",
		`["--token","abc"]`:                     `["--token","****"]`,
		`"authOption": "none"`:                  `"authOption": "none"`,
		`it said hunter22 on port 1`:            `it said **** on port 1`,
	} {
		if got := Text(text, "hunter22", "1"); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
