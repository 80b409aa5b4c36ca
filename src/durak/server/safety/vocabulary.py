"""What a name may not say, beside the word lists of the package `glin-profanity`.

A list of whole words cannot keep up with Russian, which builds endless ones on a few stems. These
are regular expressions for a whole word, in which `*` is any letters. Each letter also matches its
look-alikes and its transliteration, so "админ" finds "admin".
"""

_PREFIX = "(|за|на|по|про|пере|при|вы|у|до|недо|отъ|объ|разъ|подъ)"

OBSCENE = f"""
    *пизд* *пезд(а|ец|юк)* *бляд* *(?<!р|о|е|у|а|ы)блять* бля *залуп* *мандавош*
    (|на|по|ни|до)ху(й|я|ю) *ху(йло|йня|ило|есос|еплет|ета|ярит|ячи)* хуев* похуи*
    (о|а)ху(ел|ен|ет|ит|евш)* {_PREFIX}еб(ал|ан|ат|аш|ар|ло|ля|лан|лив|ну|уч|ищ)*
    {_PREFIX}еб(у|и|ет|ись|ок|ун) *(долбо|долба|мозго|козло|маму|мамку)еб* (за|у)еб(|а|ки)
    *(?<!ски)пид(о|а)р* педик(|и) педрил* г(а|о)ндон(|ы) муд(ак|ач|ил|озвон)*
    сук(а|и) суч(ка|ки|ара) шлюх(а|и|у) шалав(а|ы) г(о|а)вн(о|юк|ищ)* жоп(а|у|ы|ка) *жополиз*
    черножоп* дроч(ер|ил|ит|у|ка)* минет(|чица) мраз(ь|и|ота) ублюд* жид(|ы|яра) чурк(а|и)
    гитлер* порн(о|уха) пидр(|ы|ила) мудень ебырь отсоси* чмо шлюшк* сцуко срака
    проститут* педофил*

    *fuck* fck* *nigg(er|a)* *faggot* fag(|s) *asshole* *bitch(|es|y) *whore(|s) cunt* wanker*
    shit(|s|ty|head|face|bag) dick(head|face|sucker)* *cocksuck* (big|my|suck|suckmy)(dick|cock)*
    nazi(|s) hitler* pussy*
"""

#: Matched only as they are spelt. In other letters they are inside ordinary names, such as Thuy.
OBSCENE_AS_TYPED = """
    *(?<!стра|пси)ху(й|яр|яч)* хуи[лщ]* *ъеб[аиоулн]* *матьеб* *fиck* соси сиськи пенис
    хй бл@?[тд]ь пзд(а|ец)
"""

OFFICIAL = """
    *(?<!б|п)админ* *модератор* модер(|ы|ация) (|тех)поддержк* саппорт официальн* система
    владелецсервера одмин службабезопасности оператор разраб(|ы|отчик*)
    командадурак* (durak|дурак)(team|20|сервер) сервердурак*
    *moderation* (|tech)support(|team) official* staff system operator developer(|s)
    sysop helpdesk customerservice gamemaster devteam serverowner
"""

#: Plain words, official only with no other beside them. Server Ibragimov is somebody's name.
OFFICIAL_ALONE = "сервер server владелец owner адм adm mod mods security"

#: Official in a player's name, and not in that of a club or a tournament: Swiss system.
PLAIN_IN_EVENTS = "система поддержка поддержку команда system staff support developers"

#: Plain words that the lists or the stems catch, and that are people's names or harmless.
ORDINARY = """
    semen dick lolita shota guro butt coon coons cumming santorum hooker poon tit hoe mraz
    gol byk uboy bs mf xx xxx wtf simp scat skeet snatch escort hardcore domination bastinado
    ahyet chupka ebanks ebarb ebbett eby fagg gittler huewe jebbett khuu munet wiebusch znidarsic
    radmina радмина бардак бугор фига нафиг хрен хапать офигеть мент какаяразница
"""
