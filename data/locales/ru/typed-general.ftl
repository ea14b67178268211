typed-yes = да, вкл
typed-no = нет, выкл
typed-none = нет, ничего, никаких
typed-and = и
