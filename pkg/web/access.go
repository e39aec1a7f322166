package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// ticketLifetime is how long a browser may take to start and use its ticket.
const ticketLifetime = time.Minute

// Addresses are the two ways to open the page.
type Addresses struct {
	// WithToken holds the token, and works until the page stops. It is for the user's terminal alone.
	WithToken string
	// Once holds a ticket, which works for one visit within a minute. It is the address to give to the program
	// that opens a browser, whose arguments other users of the machine can read for as long as it runs.
	Once string
}

// access decides who may use the page during one launch.
type access struct {
	token         string
	ticket        string
	ticketExpires time.Time
	ticketUsed    atomic.Bool
}

func newAccess() *access {
	return &access{token: rand.Text(), ticket: rand.Text(), ticketExpires: time.Now().Add(ticketLifetime)}
}

func (a *access) addresses(listening net.Addr) Addresses {
	origin := "http://" + listening.String()
	return Addresses{WithToken: origin + "/?token=" + a.token, Once: origin + "/open?ticket=" + a.ticket}
}

// requireToken looks for the token in the address, because a script cannot add a header to the request for a page or a WebSocket.
func (a *access) requireToken(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !hasParameter(r, "token", a.token) {
			http.Error(w, "Open the whole address that mcpman ui printed: its token is new at each launch.", http.StatusUnauthorized)
			return
		}
		next(w, r)
	}
}

// redeemTicket sends the first browser that shows the ticket on to the lasting address.
func (a *access) redeemTicket(w http.ResponseWriter, r *http.Request) {
	if !hasParameter(r, "ticket", a.ticket) || time.Now().After(a.ticketExpires) || a.ticketUsed.Swap(true) {
		http.Error(w, "This address works only once, within a minute of the launch. Open the address that mcpman ui printed.", http.StatusUnauthorized)
		return
	}
	http.Redirect(w, r, "/?token="+a.token, http.StatusSeeOther)
}

func hasParameter(r *http.Request, name, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(r.URL.Query().Get(name)), []byte(secret)) == 1
}
