package search

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/quick"
)

func tool(name, description string) Doc {
	definition, _ := json.Marshal(map[string]string{"name": name, "description": description})
	return Doc{Name: name, Definition: definition}
}

var sample = []Doc{
	tool("list_containers", "List the containers that hold each blob."),
	tool("getBlob", "Download one."),
	tool("blob", "Anything else."),
	tool("delete-file", "Deletes a file for good."),
	tool("read-file", "Returns the text of a file. Use delete-file afterwards."),
	tool("parseHTTPHeaders", "Splits them."),
	tool("database_backup", "Keeps it safe."),
	tool("login", "Starts a session."),
	tool("zh", "查询城市的天气预报"),
	tool("ja", "ファイルを削除します"),
	tool("ko", "사용자를 검색합니다"),
	tool("ru", "Создаёт новую задачу"),
	tool("fr", "Crée un événement"),
	tool("hi", "मौसम की जानकारी"),
	{Name: "t1", Definition: []byte(`{"title":"Weather forecast"}`)},
	{Name: "t2", Definition: []byte(`{"annotations":{"title":"Currency rates"}}`)},
	{Name: "t3", Definition: []byte(`{"inputSchema":{"properties":{"zipCode":{"description":"postal area"},` +
		`"rows":{"items":{"properties":{"shade":{"enum":["crimson"]}}}}}}}`)},
	{Name: "t4", Context: "jira Tracks sprints", Definition: []byte(`not JSON`)},
	tool("Blob", "The same name in another case."),
}

func names(docs []Doc, places []int) []string {
	var found []string
	for _, place := range places {
		found = append(found, docs[place].Name)
	}
	return found
}

func TestSearchPutsTheRightToolFirst(t *testing.T) {
	index := New(sample)
	for query, want := range map[string]string{
		"blob": "blob", " Blob ": "Blob", "GET_BLOB": "getBlob", "download blobs": "getBlob",
		"container": "list_containers", "http header": "parseHTTPHeaders", "parsing": "parseHTTPHeaders",
		"remove a file": "delete-file", "show me the file": "read-file",
		"data base": "database_backup", "log in": "login", "containrs": "list_containers", "bakcup": "database_backup",
		"天气": "zh", "明天北京天气怎么样": "zh", "ファイル削除": "ja", "사용자 검색": "ko", "создать задача": "ru",
		"EVENEMENT": "fr", "मौसम": "hi", "ｌｏｇｉｎ": "login",
		"forecasts": "t1", "currency": "t2", "zip": "t3", "postal": "t3", "crimson": "t3", "jira sprint": "t4",
	} {
		if got := names(sample, index.Search(query, 1)); !slices.Equal(got, []string{want}) {
			t.Errorf("Search(%q) = %q, want %s", query, got, want)
		}
	}
	for _, query := range []string{"", " ", "the of", "?!", "xylophone"} {
		if got := index.Search(query, 0); len(got) > 0 {
			t.Errorf("Search(%q) = %q, want nothing", query, names(sample, got))
		}
	}
}

func TestNearest(t *testing.T) {
	index := New(sample)
	for typed, want := range map[string]string{
		"getblob": "getBlob", "gteBlob": "getBlob", "delete_fil": "delete-file", "lgoin": "login",
		"mcp__store__getBlob": "getBlob", "store_read_flie": "read-file", "files.delete-file": "delete-file",
		"containers": "list_containers", "file_remove": "delete-file",
	} {
		if got := names(sample, index.Nearest(typed, 1)); !slices.Equal(got, []string{want}) {
			t.Errorf("Nearest(%q) = %q, want %s", typed, got, want)
		}
	}
	if got := index.Nearest("xylophone", 3); len(got) > 0 {
		t.Errorf("Nearest(xylophone) = %q, want nothing", names(sample, got))
	}
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"getHTTPStatus": "get HTTP Status", "XcodeMV": "Xcode MV", "list_URLs-v2": "list URLs v 2",
		"a天气b": "a 天 天气 气 b", "ÉtéChaud": "Été Chaud", "--": "",
	} {
		if got := strings.Join(slices.Collect(words(text)), " "); got != want {
			t.Errorf("words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAnyNameFindsItselfOnceAndLimitsCutTheSameOrder(t *testing.T) {
	property := func(raw []byte, text string) bool {
		name := strings.TrimSpace(fmt.Sprint("n", string(raw), text))
		index := New(append([]Doc{{Name: name, Context: text, Definition: raw}}, sample...))
		for _, find := range []func(string, int) []int{index.Search, index.Nearest} {
			all := find(name, 0)
			distinct := slices.Compact(slices.Sorted(slices.Values(all)))
			if all[0] != 0 || len(distinct) != len(all) || !slices.Equal(find(name, 2), first(all, 2)) {
				return false
			}
		}
		return true
	}
	if err := quick.Check(property, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestSignsSayWhatKindOfToolIsWanted(t *testing.T) {
	docs := []Doc{
		tool("close_browser", "Closes the open browser."),
		tool("navigate", "Goes to a URL."),
		tool("select_user", "Picks one of the users."),
		tool("execute", "Runs SQL."),
		tool("read_example", "Returns an example of an index."),
		tool("old_read_file", "DEPRECATED. Returns a file."),
		tool("read_text_file", "Returns a file."),
		tool("get_pull_request", "Returns one."),
	}
	index := New(docs)
	for query, want := range map[string]string{
		"open example.com in the browser": "navigate", "select * from users": "execute",
		"read example/index.ts": "read_text_file", "show PR 5": "get_pull_request", "quit the browser": "close_browser",
	} {
		if got := names(docs, index.Search(query, 1)); !slices.Equal(got, []string{want}) {
			t.Errorf("Search(%q) = %q, want %s", query, got, want)
		}
	}
}
