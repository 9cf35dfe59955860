#include "client/terminal/prompt.hpp"

#include "client/app/game_guide.hpp"
#include "client/app/status.hpp"

namespace noughts::terminal {
namespace {

Result<Prompt::Wish> going_on(const Result<>& result) {
    return result.map([] { return Prompt::Wish::go_on; });
}

}  // namespace

std::string Prompt::text() const {
    const Position& position = app_->match().position();
    if (question_) {
        return fmt::format("{} {} (y/n): ", question_->caution.question,
                           question_->caution.consequence);
    }
    if (is_asked_a_favour()) {
        return app::request_status(*app_) + " Accept? (y/n): ";
    }
    if (app_->match().request) {
        return app::request_status(*app_) + " > ";
    }
    if (position.is_over()) {
        return "Another round? (y/n): ";
    }
    if (!app_->awaits_move()) {
        return "(? helps, q quits) > ";
    }
    if (const GridPosition* grid = position.grid()) {
        return fmt::format(
            "{}{} (? helps): ",
            grid->size() == BoardSize{3, 3} ? "Position 1-9 or cell" : "Cell, such as b2",
            grid->arrows(grid->turn()) > 0 ? ", or up/down/left/right" : "");
    }
    if (const auto board = digit_board()) {
        const bool on_pad =
            app::digit_order_of(app_->match().settings.game) == app::DigitOrder::number_pad;
        return fmt::format("{} in the {} board (? helps): ",
                           on_pad ? "Number-pad key 1-9" : "Position 1-9", app::board_name(*board));
    }
    return "Board 1-9, or a cell such as e5 (? helps): ";
}

Result<Prompt::Wish> Prompt::enter(std::string_view line) {
    const std::string entry = lower_case(trimmed(line));
    if (entry.empty()) {
        return Wish::go_on;
    }
    if (entry == "y" || entry == "yes" || entry == "n" || entry == "no") {
        return answer(entry.front() == 'y');
    }
    const bool was_asked = std::exchange(question_, std::nullopt).has_value();
    if (entry == "q" || entry == "quit") {
        return was_asked ? Wish::quit : quit();
    }
    if (const auto move = parse_move(entry)) {
        return going_on(app_->play(*move));
    }
    if (entry.find_first_not_of("0123456789 ") == std::string::npos) {
        return going_on(play_digits(entry));
    }
    const std::string_view words = entry;
    const std::size_t space = std::min(words.find(' '), words.size());
    return command(words.substr(0, space), trimmed(words.substr(space)));
}

Result<Prompt::Wish> Prompt::command(std::string_view word, std::string_view argument) {
    if (word == "?" || word == "help") {
        return Wish::help;
    }
    if (word == "undo" || word == "takeback") {
        return going_on(app_->take_back());
    }
    if (word == "redo") {
        return going_on(app_->redo());
    }
    if (word == "hint") {
        return going_on(app_->ask_for_hint());
    }
    if (word == "reset") {
        return going_on(app_->act(action::ResetScores{}));
    }
    if (word == "resign") {
        return ask_first(app::caution_before_resigning(),
                         [this] { return going_on(app_->resign()); });
    }
    if (word == "rematch" && app_->online() != nullptr) {
        return going_on(app_->rematch());
    }
    if (word == "new" || word == "rematch") {
        return new_game(argument);
    }
    return failure(R"("{}" is not a move (? helps))", printable(word, 20));
}

Result<Prompt::Wish> Prompt::new_game(std::string_view game) {
    Settings settings = app_->match().settings;
    if (!game.empty()) {
        const auto kind = from_name<GameKind>(game);
        if (!kind) {
            return failure("the games are {}", list_names<GameKind>());
        }
        settings.game = *kind;
    }
    return app_->check(action::Start{settings}).and_then([&] {
        return ask_first(app::caution_before_new_game(*app_), [this, settings] {
            return going_on(app_->start(settings, app_->players()));
        });
    });
}

Result<Prompt::Wish> Prompt::quit() {
    return ask_first(app::caution_before_quitting(*app_), [] { return Wish::quit; });
}

Result<Prompt::Wish> Prompt::ask_first(const std::optional<app::Caution>& caution, Step step) {
    if (!caution || !asks_first_) {
        return step();
    }
    question_ = {*caution, std::move(step)};
    return Wish::go_on;
}

Result<Prompt::Wish> Prompt::answer(bool yes) {
    if (const auto question = std::exchange(question_, std::nullopt)) {
        return yes ? question->if_yes() : Wish::go_on;
    }
    if (is_asked_a_favour()) {
        return going_on(app_->act(action::Answer{yes}));
    }
    if (app_->match().position().is_over()) {
        return yes ? going_on(app_->rematch()) : quit();
    }
    return failure("that is not a move (? helps)");
}

Result<> Prompt::play_digits(std::string_view digits) {
    const Position position = app_->match().position();
    if (digits == "0" && picker_.cancel(position)) {
        return {};
    }
    std::string keys{digits};
    std::erase(keys, ' ');
    // A board and a square may come on one line.
    const std::size_t most = position.nested() != nullptr && !digit_board() ? 2 : 1;
    if (keys.size() > most || keys.find('0') != std::string::npos) {
        return failure(R"("{}" is not a move: use one digit from 1 to 9)", printable(digits, 20));
    }
    for (const char key : keys) {
        const auto move = picker_.pick(
            position, app::square_for(key - '0', app::digit_order_of(app_->match().settings.game)));
        if (!move) {
            return failure(move.error());
        }
        if (*move) {
            return app_->play(**move);
        }
    }
    return {};
}

bool Prompt::is_asked_a_favour() const {
    const auto& request = app_->match().request;
    return request && request->asker != app_->own_side();
}

}  // namespace noughts::terminal
