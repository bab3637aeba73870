//! The loop: it passes events to the app, shows what the app draws, and sleeps.

use std::time::Instant;

use oraksil_engine::{App, Event, Point, Wake};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::gamepad::{self, PadKey};
use crate::held::{Held, Switch};
use crate::keyboard::{self, Meaning};
use crate::pace::Pace;
use crate::pointer::Pointer;
use crate::screen::Screen;
use crate::{Error, Options};

/// Opens a window and runs the app in it, until the app finishes, the window is closed, or the
/// program is told to end by Ctrl-C, a signal or the closing of its console.
///
/// Call it on the main thread, and once in a program: the system allows no more.
pub fn run(app: &mut dyn App, options: Options) -> Result<(), Error> {
    let event_loop = connect()?;
    let proxy = event_loop.create_proxy();
    let quit = move || _ = proxy.send_event(Message::Quit);
    #[cfg(windows)]
    oraksil_win32::on_order_to_end(quit);
    // This fails if the program has a handler of its own, which then decides.
    #[cfg(unix)]
    let _ = ctrlc::set_handler(quit);
    let proxy = event_loop.create_proxy();
    gamepad::listen(move |key| _ = proxy.send_event(Message::Pad(key)));

    let mut shell = Shell::new(app, options);
    event_loop.run_app(&mut shell).map_err(Error::failed)?;
    shell.failure.map_or(Ok(()), Err)
}

fn connect() -> Result<EventLoop<Message>, Error> {
    #[cfg(target_os = "linux")]
    if let Some(name) = crate::libraries::missing() {
        return Err(Error::missing_library(name));
    }
    let mut builder = EventLoop::with_user_event();
    // The Quit of the standard menu ends the program without returning from the loop.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build().map_err(Error::no_display)
}

/// What other threads send to the loop.
enum Message {
    Quit,
    Pad(PadKey),
}

struct Shell<'a> {
    app: &'a mut dyn App,
    options: Options,
    screen: Option<Screen>,
    pace: Pace,
    deadline: Option<Instant>,
    /// Whether the app has heard anything since it last drew.
    has_news: bool,
    has_focus: bool,
    held: Held,
    modifiers: ModifiersState,
    pointer: Pointer,
    failure: Option<Error>,
}

impl<'a> Shell<'a> {
    fn new(app: &'a mut dyn App, options: Options) -> Self {
        Self {
            app,
            options,
            screen: None,
            pace: Pace::new(Instant::now()),
            deadline: None,
            has_news: false,
            has_focus: false,
            held: Held::default(),
            modifiers: ModifiersState::empty(),
            pointer: Pointer::default(),
            failure: None,
        }
    }

    fn tell(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            self.app.handle(self.pace.now(), event);
            self.has_news = true;
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        event_loop.exit();
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) -> Option<Event> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let (switch, screen) = (Switch::Keyboard(code), self.screen.as_ref()?);
        if event.state == ElementState::Released {
            return self.held.release(switch);
        }
        let repeat = self.held.repeat(switch);
        if event.repeat || repeat.is_some() {
            return repeat;
        }
        match keyboard::meaning(code, self.modifiers)? {
            Meaning::Key(key) => {
                screen.show_cursor(false);
                return self.held.press(switch, key, self.pace.now());
            }
            Meaning::FullScreen => screen.toggle_full_screen(),
            Meaning::Quit => event_loop.exit(),
        }
        None
    }

    fn focus(&mut self, has_focus: bool) -> Option<Event> {
        // Some systems start by saying that a window which never had the focus lacks it.
        let is_lost = std::mem::replace(&mut self.has_focus, has_focus) && !has_focus;
        is_lost.then(|| {
            self.held = Held::default();
            Event::Away
        })
    }

    /// Lets the app draw, and sets the alarm for its next change.
    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &mut self.screen else { return };
        if self.app.is_finished() {
            return event_loop.exit();
        }
        screen.update(self.app);
        self.has_news = false;
        let wake = self.app.wake().min(Wake::from(self.held.next_repeat()));
        self.deadline = self.pace.deadline(wake, Instant::now());
        event_loop
            .set_control_flow(self.deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        match Screen::open(event_loop, &self.options) {
            Ok(screen) => {
                // A game's time starts when it can be seen.
                self.pace = Pace::new(Instant::now());
                self.pace.set_refresh_rate(screen.refresh_rate());
                self.screen = Some(screen);
                self.tell(Some(Event::Time));
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        let mut heard = None;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = screen.paint() {
                    self.fail(event_loop, error);
                }
            }
            WindowEvent::Resized(_) => {
                screen.fit(self.app);
                self.pace.set_refresh_rate(screen.refresh_rate());
                heard = self.pointer.lose().or(Some(Event::Time));
            }
            WindowEvent::Moved(_) => self.pace.set_refresh_rate(screen.refresh_rate()),
            WindowEvent::Focused(has_focus) => heard = self.focus(has_focus),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic strokes are of keys that were down as the focus came or went.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                heard = self.key(event_loop, &event);
            }
            WindowEvent::CursorMoved { position, .. } => {
                screen.show_cursor(true);
                let pixel = Point::new(position.x as i32, position.y as i32);
                heard = self.pointer.move_to(pixel, screen.layout());
            }
            WindowEvent::CursorLeft { .. } => heard = self.pointer.lose(),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => heard = self.pointer.click(screen.layout()),
            _ => {}
        }
        self.tell(heard);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Quit => event_loop.exit(),
            Message::Pad(PadKey { pad, key, is_down }) if self.has_focus => {
                let (switch, now) = (Switch::Pad(pad, key), self.pace.now());
                let heard = if is_down {
                    self.held.press(switch, key, now)
                } else {
                    self.held.release(switch)
                };
                self.tell(heard);
            }
            Message::Pad(_) => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            let repeat = self.held.due_repeat(self.pace.now());
            self.tell(repeat.or(Some(Event::Time)));
        }
        if self.has_news {
            self.draw(event_loop);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must go before its connection to the display does.
        self.screen = None;
    }
}
