//! The help, or a message, which scrolls.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::tui::ui::page::Block;
use crate::tui::ui::screen::{Screen, popup_area, popup_room};
use crate::tui::ui::theme::Theme;

pub struct Article {
    pub title: &'static str,
    pub blocks: Vec<Block>,
    /// The first visible line. Drawing reduces it where that fills the last page.
    scroll: usize,
}

impl Article {
    pub fn new(title: &'static str, blocks: Vec<Block>) -> Article {
        Article {
            title,
            blocks,
            scroll: 0,
        }
    }

    fn lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let lay_out = |block: &Block| block.lay_out(popup_room(area), theme);
        self.blocks.iter().flat_map(lay_out).collect()
    }

    /// Scrolls down by some pages and lines, or up if they are negative, when it is drawn over an area.
    pub fn scroll(&mut self, pages: isize, lines: isize, area: Rect, theme: Theme) {
        let count = self.lines(area, theme).len();
        let page = usize::from(popup_area(area, count).height.saturating_sub(1));
        let last_scroll = count.saturating_sub(page);
        let by = pages * page as isize + lines;
        self.scroll = self
            .scroll
            .min(last_scroll)
            .saturating_add_signed(by)
            .min(last_scroll);
    }

    pub fn render(&self, screen: &mut Screen, area: Rect) {
        let mut lines = self.lines(area, screen.theme);
        let count = lines.len();
        let text_area = screen.popup(area, self.title, "", count);
        let last_scroll = count.saturating_sub(text_area.height.into());
        let scroll = self.scroll.min(last_scroll);
        screen.render(Paragraph::new(lines.split_off(scroll)), text_area);
        screen.scrollbar(text_area, scroll, count);
    }
}
