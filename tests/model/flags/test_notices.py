"""Every sentence here is model-written."""

from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.flags.notices import find_notices
from reviewrank_model.text.tokens import tokenise

REPORTED = {
    "safety": [
        "This adapter nearly caught fire on the second day.",
        "It didn't charge and then it burst into flames.",
        "No problems for a month, but last night smoke poured out of the back.",
        "Like other reviewers, mine started smoking.",
        "There is a BURNING SMELL whenever it runs.",
        "Smells like burning plastic after five minutes.",
        "The plug melted into the wall.",
        "After six months the battery was swollen and pushed the screen out.",
        "It sparked when I switched it on.",
        "I got shocked when I touched the metal base.",
        "Gave me an electric shock.",
        "Without warning the glass lid exploded.",
        "The mug shattered in my hand.",
        "The small wheels come off and could be a choking hazard.",
        "My 2 year old choked on the cap.",
        "The dresser tipped over on my daughter.",
        "The chair collapsed under me.",
        "I sliced my thumb on the edge of the tray.",
        "The handle gets so hot that I burned myself.",
        "They rubbed until my heels were bleeding.",
        "The blade flew off and my husband needed 6 stitches.",
        "Two days in, I broke out in hives.",
        "This cream gave me a terrible rash.",
        "These treats made my dog very sick.",
        "We all got food poisoning.",
        "The brakes failed going downhill.",
        "Dangerous!\nThe guard does not stay on.",
        "This ladder is unsafe.",
        "The heater set the carpet on fire.",
        "The strap snapped and my baby fell out.",
        "My son was injured when the frame snapped.",
        "The lid blew off and sprayed boiling soup on my arm.",
        "My cat threw up for two days after eating this.",
        "It didn't take long before it caught fire.",
        "Do not buy this it caught fire",
        "Smoke was coming out of the vents.",
        "There were sparks when I plugged it in.",
        "The battery started to swell.",
        "Black smoke filled the room.",
        "The stool broke under me and I hit my head.",
        "Sharp edges cut me while I was putting it together.",
        "A piece broke off and my toddler nearly swallowed it.",
        "The ladder buckled and I broke my wrist.",
        "There was a piece of plastic in my food.",
        "This is not safe for a newborn.",
        "The heater caught on fire while I was reading a novel.",
    ],
    "free-product": [
        "I was sent this kettle in exchange for an honest review.",
        "[This review was collected as part of a promotion.] Lovely.",
        "I received this product for free.",
        "Got it at a discount for my unbiased opinion.",
        "The maker provided a sample for testing purposes.",
        "Thanks to NetGalley and the publisher.",
        "I was given an advance copy.",
        "Vine Customer Review of Free Product",
        "The company sent me this to review.",
        "Gifted by the brand, but all opinions are my own.",
        "I received a copy in exchange for a fair and honest review.",
        "This was sent to me for free by the company.",
        "I won this in a Goodreads giveaway.",
    ],
    "not-used-yet": [
        "Haven't used it yet but it looks sturdy.",
        "Arrived quickly. I havent had a chance to try them.",
        "I have not opened the box yet.",
        "Bought it for my son and he hasn’t worn them yet.",
        "Not tried yet",
        "We have yet to use this product.",
        "Looks nice, still in the box.",
        "I haven't set it up yet.",
        "Haven't used this blender yet.",
        "Didn't try it yet.",
        "Just got it today, can't wait to try it!",
        "Haven't used the umbrella yet but it looks sturdy.",
        "It's a gift so it hasn't been opened.",
    ],
    "chatbot-wording": [
        "As an AI language model, I do not own a kettle, but buyers like this one.",
        "Sure! Here's a five-star review for the kettle: it boils fast.",
        "Certainly, here is a product review you can use.",
        "It boils fast. Let me know if you'd like a shorter version!",
        "Would you like me to make it more casual?",
        "I love my [insert product name]. It is great.",
        "I bought the [Product Name] last week.",
        "A fine kettle.\n[Your Name]",
        "A fine kettle. Regenerate response",
    ],
}

NOT_REPORTED = [
    "My Fire tablet is slow, and Netflix is worse on Fire TV.",
    "It is hard to set the alarm on Fire tablets.",
    "The product name is misleading.",
    "No burning smell at all.",
    "No smoke, sparks or burning smell.",
    "It has never caught fire or started smoking.",
    "I was afraid it would catch fire, but it stays cool.",
    "If it catches fire I will update this.",
    "I read reviews saying that it caught fire.",
    "My old toaster caught fire, so I bought this.",
    "I use it to burn CDs, and have burned my photos to disc.",
    "I was shocked at the price.",
    "It shocked me how well the battery lasts.",
    "The barn caught fire in the last chapter and the hero burned his hands.",
    "In this game your ship exploded whenever you turn.",
    "The charcoal caught fire at once.",
    "I started smoking at twenty and this gum got me off it.",
    "The flavor exploded in my mouth.",
    "This ice cream is dangerous.",
    "The parts are large, so they are not a choking hazard.",
    "Other lotions gave me a rash.",
    "I burned my arm last week and this ointment soothed it.",
    "It cut my cooking time in half.",
    "I cut my toenails with it.",
    "The colors bled in the wash.",
    "To add insult to injury, it came late.",
    "The cheese melted evenly.",
    "I did not receive this in exchange for a review.",
    "Most reviewers got it for free in exchange for a review.",
    "They sent a replacement for free.",
    "I got it for free with my phone plan.",
    "It came with a free sample of shampoo.",
    "Here is my honest review.",
    "It is gluten free, and shipping was free.",
    "I haven't used the flash yet.",
    "I haven't tried it on carpet yet.",
    "It also has a timer, but I haven't used it yet.",
    "I haven't used this feature yet.",
    "If you haven't read it yet, do.",
    "I haven't had a problem yet.",
    "I haven't used it much.",
    "Works great. The manual is still in the box.",
    "It didn't open.",
    "He is not used to it yet.",
    "I was so excited to try this but it was bland.",
    "I got it for free from my girlfriend.",
    "My phone blew up with notifications.",
    "Tom burns his hand and hides it.",
    "It is not safe for the dishwasher.",
    "Dangerous!\nI could eat it all.",
    "It tells me to turn on [insert name of road].",
    "The dragon set the village on fire.",
    "It leaves my mirrors sparking clean.",
    "I paid for the logo (brand name) and little else.",
    "I use it to ask ChatGPT for recipes.",
    "It works as an AI assistant, I guess.",
    "Here is a review after six months.",
    "Let me know if you want more photos.",
    "",
]


def notices_of(*texts):
    found = find_notices(tokenise(texts))
    return [{notice for notice, documents in found.items() if place in documents} for place in range(len(texts))]


@pytest.mark.parametrize(("notice", "text"), [(notice, text) for notice, texts in REPORTED.items() for text in texts])
def test_a_report_gets_its_notice_and_no_other(notice, text):
    assert notices_of(text) == [{notice}]


@pytest.mark.parametrize("text", NOT_REPORTED)
def test_negations_suppositions_and_look_alikes_get_none(text):
    assert notices_of(text) == [set()]


def test_an_empty_batch_names_every_notice():
    assert {notice: len(documents) for notice, documents in find_notices(tokenise([])).items()} == dict.fromkeys(
        REPORTED, 0
    )


def test_words_do_not_reach_across_reviews_or_sentences():
    assert notices_of("It does not", "caught fire", "Good? No. It caught fire") == [set(), {"safety"}, {"safety"}]


def test_a_story_keeps_only_the_hazards_of_the_thing_itself():
    plot = ["Then the barn caught fire.", "Smoke poured from the tower.", "It is too dangerous."]
    thing = ["The flaps tear off and are a choking hazard.", "The controller's battery caught fire."]
    tokens = tokenise([*plot, *thing])
    assert {0, 1} <= set(find_notices(tokens)["safety"])
    assert find_notices(tokens, story=True)["safety"].tolist() == [3, 4]


def test_it_late_in_a_review_is_not_taken_for_the_product():
    assert notices_of("The lens is sharp and the grip is firm. " * 5 + "I haven't used it yet.") == [set()]


def test_a_report_is_found_after_thousands_of_triggers_in_one_sentence():
    denials = "no burning smell " * 10_000
    assert notices_of(denials, denials + "but it caught fire") == [set(), {"safety"}]


@given(
    st.lists(st.sampled_from(NOT_REPORTED) | st.sampled_from(list(chain(*REPORTED.values()))) | st.text(), max_size=8)
)
def test_a_review_gets_the_same_notices_in_any_batch(texts):
    assert notices_of(*texts) == [notices_of(text)[0] for text in texts]
