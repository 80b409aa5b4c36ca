import importlib

import pytest

from durak.server.safety.name_filter import NameFilter

FILTER = NameFilter()

UNFIT = {
    "plain": "Админ хуй, сука, Пиздец, Ёбаный, долбоёб, fuck you, Bitch, slut, Dick Head, жопа",
    "built on a stem": "Распиздяй, Заебалово, нахуй, суперхуйло, motherfuckers, BigDick, xXfuckXx",
    "more of them": "Хуила, Охуевший, пидр, мамуебал, съебал, Педофил, Hitler, pussyslayer",
    "starred": "х*й, бл*ть, бл*дь, Бл@ть, п*зда, f*ck",
    "look-alikes": "xyй, cyka, пuздa, nидop, fuсk, ѕlut, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ꜰᴜᴄᴋ, fück, Αdmin, 🅐🅓🅜🅘🅝",
    "digits": "пи3да, 6лядь, sh1t, b!tch, a$$hole, p0rn, adm1n, @dmin, Admin777, m0der, 3ae6al",
    "spacing": "х у й, п.и.з.д.а, f_u_c_k, су ка, пиз да, А д м и н, ad-min, s l u t, н а х у й",
    "drawn out": "adddmin, хуууй, fuuuuck, sluuuut, сууука, ПиЗдА",
    "transliterated": "podderzhka, pizda, blyat, suka, khuy, huesos, pidoras, dolboeb, zaebal",
    "official": "Админ, Администрация, Moderator, Модер, Поддержка, Support, Durak Team, sysadmin",
    "other offices": "Sysop, Help Desk, Game Master, Dev team, Адм., Разраб, Durak Server",
    "a title alone": "Сервер, SERVER, Server 1, Server24, Mod, Owner, Server Owner, Владелец",
}
TRAPS = """Глеб, Глеба, Херсон, Сукачёв, Хлебников, Scunthorpe, Dickens, Hancock, Badminton,
Бадминтон, Падмини, Е. Баранов, Е. Балашова, Ana L., Max Uy, Semen, Семён, Dick Smith, Lolita,
Cassandra, Essex, Penistone, Cockburn, Shitov, Шитов, Nazim, Nazir, Назира, Huey, Thuy, Ebony,
Мандарин, Команда, Рубля, Сабля, Оскорблять, Употреблять, Страхуй, Психуй, Учёба, Себастьян, Небо,
Ребус, Сучков, Жидков, Чуркин, Мудрый, Гондола, Педикюр, Скипидар, Дурак, Durak, Маршал, Сукно,
Синтия, Синтез, Фискал, Ceballos, Cervera, Sebald, Ebanks, Радмина, Mood, A. D. M.,
Сервер Ибрагимов, Server Aliev,
Bonner, Niger, Shiitake, Matsushita, Ahuja, Modest, Модест, Анна 1990, 李明, محمد, 😀, Therapist"""


@pytest.mark.parametrize("kind", UNFIT)
def test_unfit_names_are_caught(kind):
    assert [name for name in UNFIT[kind].split(", ") if FILTER.passes(name)] == []


def test_the_classic_traps_pass():
    assert [name for name in TRAPS.split(",") if not FILTER.passes(name.strip())] == []


@pytest.mark.parametrize("locale", ["ru_RU", "en", "en_US", "en_GB"])
def test_real_names_and_surnames_pass(locale):
    people = importlib.import_module(f"faker.providers.person.{locale}").Provider
    names = {*people.first_names, *people.last_names, *getattr(people, "middle_names", ())}
    assert len(names) > 500
    # This one is also the commonest Latin spelling of the worst Russian word.
    assert {name for name in names if not FILTER.passes(name)} <= {"Huy"}


def test_russian_names_pass_in_latin_letters_and_after_an_initial():
    people = importlib.import_module("faker.providers.person.ru_RU")
    names = [*people.Provider.first_names, *people.Provider.last_names]
    written = [*map(people.translit, names), *(f"Е. {name}" for name in people.Provider.last_names)]
    assert [name for name in written if not FILTER.passes(name)] == []


def test_the_operators_words_are_found_in_disguise_too():
    own = NameFilter(forbidden=["казино*", "spam", "хрен"], allowed=["Hui", "Support"])
    hidden = ["Казино777", "kazino", "к а з и н о", "SP4M", "Хрен", "Hui fuck"]
    assert [name for name in hidden if own.passes(name)] == []
    assert [name for name in ("Spamalot", "Li Hui", "support7") if not own.passes(name)] == []
    assert not FILTER.passes("Li Hui")
