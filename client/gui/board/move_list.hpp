#pragma once

#include "client/gui/widgets/button.hpp"
#include "client/gui/widgets/scene.hpp"
#include "common/engine/report.hpp"
#include "common/rules/game.hpp"

namespace noughts::gui {

// A game's moves, as many as fit round the one that is shown. A roll goes with its move.
class MoveListView final : public Widget {
public:
    // Both lengths count the game's entries.
    using GoTo = std::function<void(int length)>;

    static constexpr float line_height = 26;

    struct Note {
        std::optional<engine::Verdict> verdict;
        bool is_variation = false;
        // Whether another move has been tried in its place.
        bool has_branches = false;
    };
    // One for each entry, or none.
    using Notes = std::vector<Note>;

    MoveListView(Rect rect, float row_height, const Game& game, int shown, GoTo go_to,
                 const Notes& notes);

    // With a button for each way.
    static void add_to(Scene& scene, Rect area, const Game& game, int shown, const GoTo& go_to,
                       const Notes& notes = {});
    // The two buttons alone.
    static std::array<ButtonSpec, 2> step_buttons(const Game& game, int shown, const GoTo& go_to);
    // The arrow keys, comma, full stop, Home, End and the wheel. False for any other input.
    static bool step(const Input& input, const Game& game, int shown, const GoTo& go_to);

    void paint(Canvas& canvas, const Attention& attention) const override;
    bool handle(const Input& input) override;
    bool scrolls() const override { return true; }
    Role role() const override { return Role::choice; }
    std::string name() const override;
    std::string text() const override;
    std::vector<Part> parts() const override;

private:
    struct Entry {
        int number;
        Side side;
        std::string move;
        Note note;
        int length;
        Rect rect;
    };

    Game game_;
    int shown_;
    GoTo go_to_;
    // Those in view.
    std::vector<Entry> entries_;
};

}  // namespace noughts::gui
