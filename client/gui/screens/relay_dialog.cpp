#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/gui/widgets/text_field.hpp"

namespace noughts::gui {
namespace {

class RelayDialog final : public Dialog {
public:
    RelayDialog(Desk& desk, Command go_on)
        : Dialog(desk, std::string{net::relay_not_configured}, {540, 250}),
          go_on_(std::move(go_on)) {}

private:
    void build_body(Scene& scene, Rect body) override {
        scene.add<Label>("problem", body.cut_bottom(34), problem_, TextStyle{{12}, theme::star});
        scene.add<TextField>(
            "address", body.cut_bottom(theme::row, theme::gap), address_,
            TextField::Spec{"wss://relay.example.com", [this] { use_address(); },
                            [this] { address_.insert(trimmed(desk().window.clipboard())); }},
            scene.canvas());
        scene.add<Label>("explanation", body,
                         "Online play goes through a relay. Enter the address of one, or host on "
                         "this computer: that runs a relay inside the game, "
                         "reachable on your local network. To join a friend, paste their invite, "
                         "which needs no set-up.");
    }

    std::vector<ButtonSpec> buttons() override {
        const bool has_address = !address_.characters().empty();
        const auto host_here = [this] {
            dismiss();
            desk().report(desk().app.host_on_this_computer());
        };
        return {
            dismiss_button("Cancel"),
            {"use-relay", "Use This Relay", [this] { use_address(); }, has_address, has_address},
            {"host-here", "Host on This Computer", host_here, true, !has_address}};
    }

    void use_address() {
        if (const auto address = net::RelayAddress::parse(address_.text()); !address) {
            problem_ = as_sentence(address.error().message);
            return;
        }
        desk().app.set_relay(std::string{trimmed(address_.text())});
        dismiss();
        go_on_();
    }

    Command go_on_;
    TextEdit address_;
    std::string problem_;
};

void try_or_ask_for_relay(Desk& desk, const std::function<Result<>()>& attempt) {
    const Result<> result = attempt();
    desk.report(result);
    desk.focus.id.clear();
    if (!result && result.error().message == net::relay_not_configured) {
        desk.show(
            std::make_shared<RelayDialog>(desk, [&desk, attempt] { desk.report(attempt()); }));
    }
}

}  // namespace

void start_hosting(Desk& desk) {
    try_or_ask_for_relay(desk, [&desk] { return desk.app.host(); });
}

void start_joining(Desk& desk, const std::string& code_or_invite) {
    try_or_ask_for_relay(desk, [&desk, code_or_invite] { return desk.app.join(code_or_invite); });
}

}  // namespace noughts::gui
