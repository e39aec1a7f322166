package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnUnusedTicketExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, response := newAccess(), httptest.NewRecorder()
		time.Sleep(ticketLifetime + time.Second)
		a.redeemTicket(response, httptest.NewRequest(http.MethodGet, "/open?ticket="+a.ticket, nil))
		if response.Code != http.StatusUnauthorized {
			t.Errorf("got the status %d", response.Code)
		}
	})
}
