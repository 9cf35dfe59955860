#pragma once

#include "client/gui/board/move_list.hpp"
#include "client/gui/screens/chat_panel.hpp"
#include "client/gui/screens/offers.hpp"
#include "client/gui/screens/table_layout.hpp"

namespace noughts::gui {

// All of the play screen that is under or beside the board. Each thing in it appears when it is
// needed.
class PlayPanel {
public:
    // The moves, with the one that the board shows.
    struct Moves {
        int shown;
        // Whether the player has asked for them.
        bool are_open;
        MoveListView::GoTo go_to;
        // Whether the next is shown on the board, and waits for a second touch.
        bool is_aimed;
    };

    // It and the chat must outlive the stack.
    PlayPanel(Context& context, ChatPanel& chat, Moves moves)
        : context_(&context),
          table_(&context.table()),
          chat_(&chat),
          moves_(std::move(moves)),
          offer_(Offer::at(context)) {}

    void add_to(Stack& stack, Space space) const;

private:
    bool is_looking_back() const { return moves_.shown < table_->match.game.length(); }
    bool shows_result() const { return table_->position().is_over() && !is_looking_back(); }
    // It has room for the answer to a request for another game.
    bool has_result_card() const { return shows_result() && (!offer_ || offer_->id == "request"); }
    bool should_tell_friend() const;
    std::string headline() const;

    void add_roomy(Stack& stack) const;
    void add_cramped(Stack& stack, Space space) const;
    void add_open_chat(Stack& stack) const;
    void add_words(Stack& stack, Space space) const;
    void add_result(Stack& stack, Space space) const;
    void add_moves(Stack& stack) const;

    ButtonSpec button(const char* id, text::Phrase label, Symbol symbol,
                      const app::TableCommand& step, bool enabled) const;
    ButtonSpec undo() const;
    ButtonSpec back_to_game() const;
    ButtonSpec tell_friend() const;
    std::vector<ButtonSpec> after_game(Space space) const;
    void add_offline_tools(std::vector<ButtonSpec>& row) const;
    std::vector<ButtonSpec> tools(Space space) const;

    Context* context_;
    const app::TableView* table_;
    ChatPanel* chat_;
    Moves moves_;
    std::optional<Offer> offer_;
};

bool can_resign(const app::TableView& table);

}  // namespace noughts::gui
