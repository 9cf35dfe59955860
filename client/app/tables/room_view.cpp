#include "client/app/tables/room_view.hpp"

#include "client/net/link.hpp"
#include "client/net/own_relay.hpp"

namespace noughts::app {

RoomView RoomView::of(const net::Link& link, const net::OwnRelay* own_relay) {
    const net::Ticket& ticket = link.ticket();
    RoomView room{.role = ticket.role,
                  .state = link.state(),
                  .relay = ticket.relay,
                  .has_opponent = ticket.has_met,
                  .trouble = link.trouble(),
                  .time_left = is_outage(link.state()) ? link.time_left() : Seconds{0},
                  .came_back_late = link.came_back_late(),
                  .watchers = link.watchers(),
                  .relay_lacks_watchers = link.relay_lacks_watchers(),
                  .delivery = link.delivery()};
    if (own_relay != nullptr) {
        room.relay_has_other_rooms = own_relay->has_other_rooms();
        room.reach =
            own_relay->addresses().is_on_network ? Reach::local_network : Reach::this_computer;
    }
    if (link.has_place()) {
        const net::RelayAddress& relay =
            own_relay != nullptr ? own_relay->addresses().for_others : ticket.relay;
        room.code = ticket.room;
        room.invite_is_link = link.relay_has_page();
        room.invite = room.invite_is_link ? relay.link(ticket.room) : relay.invite(ticket.room);
    }
    return room;
}

}  // namespace noughts::app
