#include "client/app/digit_picker.hpp"

namespace noughts::app {

DigitOrder digit_order_of(GameKind game) {
    return game == GameKind::times_two ? DigitOrder::number_pad : DigitOrder::reading;
}

Square square_for(int digit, DigitOrder order) {
    return order == DigitOrder::reading ? Square::in_reading_order(digit)
                                        : Square::on_number_pad(digit);
}

int digit_for(Square square, DigitOrder order) {
    return order == DigitOrder::reading ? square.number() : square.number_on_pad();
}

Result<std::optional<Move>> DigitPicker::pick(const Position& position, Square square) {
    if (position.is_over()) {
        return failure("{}", reason(Illegal::game_over));
    }
    if (position.nested() == nullptr) {
        if (position.size() != BoardSize{3, 3}) {
            return failure("digits pick a square on a 3x3 board only");
        }
        return Move::place({square.row(), square.col()});
    }
    if (const auto chosen = board(position)) {
        return Move::place(cell_in(*chosen, square));
    }
    if (!position.nested()->playable_boards().contains(square)) {
        return failure("{}", reason(Illegal::finished_board));
    }
    picked_ = Picked{position, square};
    return std::nullopt;
}

std::optional<Square> DigitPicker::board(const Position& position) const {
    if (position.nested() != nullptr && position.nested()->playable_boards().size() == 1) {
        return position.nested()->playable_boards()[0];
    }
    return picked_ && picked_->position == position ? std::optional{picked_->board} : std::nullopt;
}

bool DigitPicker::cancel(const Position& position) {
    const auto picked = std::exchange(picked_, std::nullopt);
    return picked && picked->position == position;
}

}  // namespace noughts::app
