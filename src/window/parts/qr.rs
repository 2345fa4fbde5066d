//! A QR code.

use crate::ui::{Color, Panel, Rect, Ui};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The light modules around the code.
const QUIET_ZONE: i32 = 4;

/// The modules of one text.
pub struct Qr(QrCode);

impl Qr {
    /// The code for `text`, unless that is too long for any.
    pub fn new(text: &str) -> Option<Self> {
        let segment = QrSegment::make_bytes(text.as_bytes());
        QrCode::encode_segments(&[segment], QrCodeEcc::Low).ok().map(Self)
    }

    /// Draws it in the middle of `rect`, black on white in every theme, because that is what cameras expect.
    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        ui.unmirrored(rect, |ui, rect| self.draw_modules(ui, rect));
    }

    fn draw_modules(&self, ui: &mut Ui, rect: Rect) {
        let size = self.0.size();
        let module = (rect.side() / (size + 2 * QUIET_ZONE) as f32).floor().max(1.0);
        let side = module * size as f32;
        let left = (rect.center().x - side / 2.0).round();
        let top = (rect.center().y - side / 2.0).round();
        let ground = Rect::new(left, top, side, side).inset(-module * QUIET_ZONE as f32);
        ui.draw(Panel::new(ground, module, Color::WHITE));
        for y in 0..size {
            let mut x = 0;
            while x < size {
                let run = (x..size).take_while(|&x| self.0.get_module(x, y)).count();
                if run > 0 {
                    let bar = Rect::new(
                        left + x as f32 * module,
                        top + y as f32 * module,
                        run as f32 * module,
                        module,
                    );
                    // A little over, so that no seam shows between rows.
                    ui.draw(Panel::new(bar.pad(0.0, -0.25), 0.0, Color::BLACK));
                }
                x += run as i32 + 1;
            }
        }
    }
}
