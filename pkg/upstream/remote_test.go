package upstream

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"
)

func (v *visit) isGet() bool { return v.Method == http.MethodGet }

// newTLSSite returns a site that speaks HTTP/2, and a file with its certificate.
func newTLSSite(t *testing.T, handle func(*visit) bool) (s *site, caFile string) {
	s = unstartedSite(t, handle)
	s.EnableHTTP2 = true
	s.StartTLS()
	caFile = filepath.Join(t.TempDir(), "ca.pem")
	must(t, os.WriteFile(caFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw}), 0o600))
	return s, caFile
}

func TestASilentHTTP2ConnectionIsReplaced(t *testing.T) {
	for name, notice := range map[string]func(*testing.T, *Server){
		"by pings":     func(*testing.T, *Server) { pass(pingAfter + silenceLimit + time.Second) },
		"by a timeout": func(t *testing.T, s *Server) { contains(t, new(host).begin(s, "echo").outcome(), "timed out") },
		"by a restart": func(_ *testing.T, s *Server) { s.Restart() },
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				site, caFile := newTLSSite(t, func(v *visit) bool { return v.ProtoMajor != 2 && v.reply(505, "") })
				s := site.supervise(t, Config{CallTimeout: 2 * time.Second}, func(e *Endpoint) { e.CAFile = caFile })
				works(t, s)
				pass(0)
				site.goSilent()
				notice(t, s)
				works(t, s)
			})
		})
	}
}

func TestAPrivateAuthorityMustBeNamed(t *testing.T) {
	site, caFile := newTLSSite(t, nil)
	contains(t, site.supervise(t, Config{Hints: Hints{Certificate: "name it"}}).Connect(t.Context()), "unknown authority", "; name it")
	contains(t, site.supervise(t, Config{}, func(e *Endpoint) { e.CAFile = caFile + ".gone" }).Connect(t.Context()), "ca.pem.gone")
	t.Setenv("NODE_EXTRA_CA_CERTS", caFile)
	works(t, site.supervise(t, Config{}))
}

func TestTheProxyIsUsedAndNamed(t *testing.T) {
	bubble(t, func(t *testing.T) {
		proxy := newSite(t, func(v *visit) bool { return v.Host != "mcp.test" && v.reply(502, "") })
		s := proxy.supervise(t, Config{}, func(e *Endpoint) { e.URL = "http://mcp.test/mcp" })
		contains(t, s.Connect(t.Context()), "through the proxy "+proxyAddress)
		sites.Store(proxyAddress, proxy)
		defer sites.Delete(proxyAddress)
		works(t, s)
	})
}

func TestTheSessionsStreamBacksOff(t *testing.T) {
	for name, test := range map[string]struct {
		answer      func(*visit) bool
		least, most int // requests in ten minutes
	}{
		"ends at once": {func(v *visit) bool { return v.events("") }, 10, 20},
		"only primes":  {func(v *visit) bool { return v.events("id: 1\nretry: 10\ndata:\n\n") }, 10, 20},
		"401":          {func(v *visit) bool { return v.reply(401, "") }, 10, 20},
		"503":          {func(v *visit) bool { return v.reply(503, "") }, 10, 20},
		"429":          {func(v *visit) bool { return v.reply(429, "", "Retry-After", "250") }, 3, 3},
		"405":          {func(v *visit) bool { return v.reply(405, "") }, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				site := newSite(t, func(v *visit) bool { return v.isGet() && test.answer(v) })
				s := site.supervise(t, Config{})
				works(t, s)
				pass(10 * time.Minute)
				if n := site.count("GET"); n < test.least || n > test.most {
					t.Errorf("%d requests", n)
				}
				equal(t, "state", s.Status().State, Connected)
			})
		})
	}
}

func TestARefusedLastEventIDIsDropped(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var fresh atomic.Int32
		site := newSite(t, func(v *visit) bool {
			switch {
			case !v.isGet():
				return false
			case v.Request.Header.Get("Last-Event-ID") != "":
				return v.reply(400, "unknown event")
			case fresh.Add(1) == 1:
				return v.events("id: 7\ndata:\n\n")
			}
			return v.events("") && v.hang()
		})
		works(t, site.supervise(t, Config{}))
		pass(time.Hour)
		equal(t, "requests and handshakes", [2]int{site.count("GET"), site.count("POST initialize")}, [2]int{3, 1})
	})
}

func TestACallsStreamIsResumed(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var id atomic.Value
		var polls atomic.Int32
		site := newSite(t, func(v *visit) bool {
			if v.tool == "long" {
				id.Store(v.id)
				return v.events("id: 1\ndata:\n\n")
			}
			if v.Request.Header.Get("Last-Event-ID") != "1" {
				return false
			}
			switch n := polls.Add(1); {
			case n == 1:
				return v.reply(502, "")
			case n < 20:
				return v.events("")
			}
			return v.events("data: " + resultFor(id.Load().(string), doneResult) + "\n\n")
		})
		equal(t, "outcome", new(host).begin(site.supervise(t, Config{}), "long").outcome(), "done")
		equal(t, "runs", site.count("long"), 1)
	})
}

func TestOddAnswersOverHTTPAreRead(t *testing.T) {
	for name, answer := range map[string]func(v *visit, message string) bool{
		"BOM and lone CRs": func(v *visit, message string) bool { return v.events("\ufeffdata: "+message+"\r\r") && v.hang() },
		"batch":            func(v *visit, message string) bool { return v.reply(200, "["+message+"]") },
		"JSON with a BOM":  func(v *visit, message string) bool { return v.reply(200, "\ufeff"+message) },
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				site := newSite(t, func(v *visit) bool { return v.tool != "" && answer(v, resultFor(v.id, doneResult)) })
				works(t, site.supervise(t, Config{CallTimeout: time.Second}))
			})
		})
	}
}

func TestEachLinkKeepsItsOwnCookies(t *testing.T) {
	bubble(t, func(t *testing.T) {
		site := newSite(t, func(v *visit) bool {
			_, missing := v.Cookie("replica")
			if v.method == "initialize" {
				http.SetCookie(v.ResponseWriter, &http.Cookie{Name: "replica", Value: "2"})
				return missing == nil && v.reply(500, "another link's cookie")
			}
			return missing != nil && v.reply(404, "")
		})
		works(t, site.supervise(t, Config{}))
		works(t, site.supervise(t, Config{}))
	})
}

// newSSESite returns a site of the old transport, which turns down a post to its url in the given way.
func newSSESite(t *testing.T, postTo string, refuse func(*visit) bool) *site {
	messages := make(chan string, 10)
	return newSite(t, func(v *visit) bool {
		switch {
		case v.isGet():
			v.events("event: endpoint\ndata: " + postTo + "\n\n")
			for {
				select {
				case message := <-messages:
					v.events("data: " + message + "\n\n")
				case <-v.Context().Done():
					return true
				}
			}
		case v.URL.Path == "/mcp":
			return refuse(v)
		case v.id != "":
			messages <- resultFor(v.id, `{"protocolVersion":"2024-11-05","capabilities":{"tools":{}},"tools":[]}`)
		}
		return v.reply(202, "")
	})
}

func TestTheOldTransportIsTheFallback(t *testing.T) {
	for _, status := range []int{400, 404, 405} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				works(t, newSSESite(t, "/messages", func(v *visit) bool { return v.reply(status, errorFor("null", "no")) }).supervise(t, Config{}))
			})
		})
	}
}

func TestASilentEventStreamIsReplaced(t *testing.T) {
	bubble(t, func(t *testing.T) {
		site := newSSESite(t, "/messages", nil)
		s := site.supervise(t, Config{CallTimeout: time.Second, Reconnect: usualBackoff}, func(e *Endpoint) { e.SSE = true })
		works(t, s)
		pass(0)
		site.goSilent()
		contains(t, new(host).begin(s, "echo").outcome(), "timed out")
		pass(time.Minute)
		equal(t, "streams", site.count("GET"), 2)
	})
}

func TestOurHeadersGoToNoOtherHost(t *testing.T) {
	bubble(t, func(t *testing.T) {
		other := newSite(t, nil)
		for _, status := range []int{301, 307, 308} {
			site := newSite(t, func(v *visit) bool { return v.reply(status, "", "Location", other.URL+"/new") })
			contains(t, site.supervise(t, Config{}).Connect(t.Context()), fmt.Sprint("HTTP ", status), other.URL+"/new")
		}
		sse := newSSESite(t, other.URL+"/messages", nil).supervise(t, Config{}, func(e *Endpoint) { e.SSE = true })
		contains(t, sse.Connect(t.Context()), "another origin")
		equal(t, "requests to the other host", other.count(""), 0)

		works(t, newSite(t, func(v *visit) bool { return v.URL.Path == "/mcp" && v.reply(308, "", "Location", "/mcp/") }).supervise(t, Config{}))
	})
}

func TestAModernServerIsAskedFirstOverHTTP(t *testing.T) {
	bubble(t, func(t *testing.T) {
		site := newSite(t, func(v *visit) bool {
			return v.Request.Header.Get("Mcp-Method") == v.method && v.result(`{"supportedVersions":["2026-07-28"],"capabilities":{}}`)
		})
		works(t, site.supervise(t, Config{}))
		equal(t, "handshakes", site.count("initialize"), 0)
	})
}
