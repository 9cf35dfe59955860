noughts_library(noughts_gui
  SOURCES draw/canvas.cpp draw/figures.cpp
          widgets/button.cpp widgets/choice.cpp widgets/label.cpp widgets/scene.cpp
          widgets/stack.cpp widgets/stepper.cpp widgets/text_field.cpp
          board/board_area.cpp board/board_view.cpp board/cell_painter.cpp board/diagram.cpp
          board/grid_painter.cpp board/motion.cpp board/move_list.cpp board/nested_painter.cpp
          board/turn_chip.cpp
          screens/chat_dialog.cpp screens/dialog.cpp screens/games_dialog.cpp
          screens/help_dialog.cpp screens/menu_dialog.cpp screens/move_seat_dialog.cpp screens/player_rows.cpp
          screens/room_controls.cpp
          screens/new_game_dialog.cpp screens/online_dialog.cpp screens/play_screen.cpp
          screens/question_dialog.cpp screens/relay_dialog.cpp screens/import_dialog.cpp
          screens/play_on_dialog.cpp screens/set_up_screen.cpp screens/share_dialog.cpp
          screens/study_panels.cpp screens/study_screen.cpp
          screens/review_graph.cpp screens/settings_dialog.cpp screens/table_controls.cpp
          screens/table_layout.cpp screens/watchers_dialog.cpp
          press_guard.cpp screen_stack.cpp shell.cpp sounds.cpp
  PUBLIC noughts_app)
