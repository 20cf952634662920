// Generated from extension/src by `npm run build`. Do not edit.

// extension/src/shared/elements.js
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
  for (const child of children) if (child) element.append(child);
  return element;
}

// extension/src/shared/i18n.js
var cache = /* @__PURE__ */ new Map();
var numberFormats = /* @__PURE__ */ new Map();
var pluralRules;
function t(key, ...values) {
  if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
  if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
  return cache.get(key) ?? "";
}
function tPlural(key, count, ...values) {
  pluralRules ??= new Intl.PluralRules(t("language"));
  const all = [formatNumber(count), ...values];
  return t(`${key}_${pluralRules.select(count)}`, ...all) || t(`${key}_other`, ...all);
}
function tNamed(group, name) {
  return /^[a-z -]+$/.test(name) ? t(`${group}_${name.replace(/[ -]/g, "_")}`) : "";
}
function formatNumber(number, options = { maximumFractionDigits: 1 }) {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(t("language"), options);
  numberFormats.set(name, format);
  return format.format(number);
}
function tWithCode(key, ...values) {
  return formatCode(t(key, ...values));
}
function formatCode(text) {
  return text.split("`").map((part, index) => index % 2 ? make("code", {}, part) : part);
}

// extension/src/shared/dictionary-names.js
function dictionaryLabel({ name, label }) {
  return t("language").startsWith("en") ? label : tNamed("dictionary", name) || label;
}

// extension/src/content/find/sites/aliexpress.js
var aliexpress_default = {
  name: "AliExpress",
  hosts: ["*.aliexpress.com", "*.aliexpress.us"],
  layouts: [
    {
      // The classes end in hashes.
      card: "[class*=list--itemBox--]",
      body: "[class*=list--itemReview--]",
      fullStar: ".comet-icon-starreviewfilled"
    }
  ]
};

// extension/src/content/find/sites/amazon.js
var ASIN = /\/(?:dp|gp\/product|gp\/aw\/d|product-reviews|customer-reviews)\/([A-Z0-9]{10})\b/;
var amazon_default = {
  name: "Amazon",
  hosts: [
    "www.amazon.ae",
    "www.amazon.ca",
    "www.amazon.cn",
    "www.amazon.co.jp",
    "www.amazon.co.uk",
    "www.amazon.co.za",
    "www.amazon.com",
    "www.amazon.com.au",
    "www.amazon.com.be",
    "www.amazon.com.br",
    "www.amazon.com.mx",
    "www.amazon.com.tr",
    "www.amazon.de",
    "www.amazon.eg",
    "www.amazon.es",
    "www.amazon.fr",
    "www.amazon.ie",
    "www.amazon.in",
    "www.amazon.it",
    "www.amazon.nl",
    "www.amazon.pl",
    "www.amazon.sa",
    "www.amazon.se",
    "www.amazon.sg"
  ],
  noReviewsAt: /^\/(s|b|cart|gp\/cart|checkout)(\/|$)/,
  // The section, and a review's hooks and links. A redesign would have to drop them all.
  reviewSigns: `#customerReviews, #reviewsMedley, #localTopReviewsList, #cm_cr-review_list, [data-hook*=review i], .review,
    .a-profile, a[href*='/gp/profile/'], a[href*='/customer-reviews/']`,
  layouts: [
    {
      // Product pages since 2026 have camelCase hooks, other pages hyphenated ones, and those of 2016 only classes.
      card: "[data-hook=review], [data-hook=mobley-review-content], #cm_cr-review_list .review",
      title: "[data-hook=reviewTitle], [data-hook=review-title], .review-title",
      body: "[data-hook=reviewRichContentContainer], [data-hook=review-body], .review-text",
      rating: "[data-hook$=review-star-rating], .review-rating",
      omit: ".a-icon-star, .a-expander-header, .cr-translated-review-content, .video-block, .a-truncate-cut"
    }
  ],
  productTitle: "#productTitle, [data-hook=product-link], .product-title",
  breadcrumbs: "#wayfinding-breadcrumbs_feature_div a",
  productId: ASIN,
  critical: { from: ASIN, to: "/product-reviews/$1?filterByStar=critical" },
  criticalNeedsSignIn: true,
  showMore: "[data-hook=show-more-button]"
};

// extension/src/content/find/sites/bazaarvoice.js
var bazaarvoice_default = {
  name: "Bazaarvoice",
  layouts: [
    {
      // The current widget, which is drawn in a shadow root.
      card: "section[id^=bv-review-]",
      title: "h3",
      body: "[id^=bv-review-text-]",
      rating: "[role=img][aria-label]"
    },
    {
      // Questions have the same classes, apart from the first.
      card: ".bv-content-review",
      title: ".bv-content-title",
      body: ".bv-content-summary-body-text",
      rating: ".bv-content-rating",
      omit: ".bv-secondary-content-list"
    }
  ]
};

// extension/src/content/find/sites/best-buy.js
var best_buy_default = {
  name: "Best Buy",
  hosts: ["www.bestbuy.com", "www.bestbuy.ca"],
  noReviewsAt: /^\/site\/searchpage/,
  layouts: [
    {
      // Pages under /product/.
      card: ":is(#review-list, #stand-alone-review-list) > li:has(p[id^=ugc-line-clamp])",
      title: "h3, h4",
      body: "p[id^=ugc-line-clamp]",
      rating: ":scope"
    },
    {
      card: "li.review-item:not(:has(p[id^=ugc-line-clamp]))",
      title: ".review-title",
      body: ".ugc-review-body p",
      rating: ".review-rating"
    }
  ],
  productId: /^\/(?:product|site|site\/reviews)\/(?!reviews\/)[^/]+\/(\w+)/,
  critical: [
    { from: /^\/product\/[^/]+\/[^/]+(?:\/sku\/\d+)?/, to: "$0/reviews?rating=1%2C2" },
    { from: /^\/site\/(?:reviews\/)?([^/]+)\/(\d+)/, to: "/site/reviews/$1/$2?rating=1%2C2" }
  ]
};

// extension/src/content/find/sites/bigcommerce.js
var bigcommerce_default = {
  name: "BigCommerce",
  layouts: [
    {
      card: "li.productReview",
      title: ".productReview-title",
      body: ".productReview-body",
      rating: ".productReview-rating"
    }
  ]
};

// extension/src/content/find/sites/ebay.js
var ebay_default = {
  name: "eBay",
  hosts: [
    "www.ebay.at",
    "www.ebay.ca",
    "www.ebay.ch",
    "www.ebay.co.uk",
    "www.ebay.com",
    "www.ebay.com.au",
    "www.ebay.de",
    "www.ebay.es",
    "www.ebay.fr",
    "www.ebay.ie",
    "www.ebay.it",
    "www.ebay.nl",
    "www.ebay.pl"
  ],
  noReviewsAt: /^\/(sch|b)\//,
  layouts: [
    {
      // Product reviews.
      card: ".ebay-review-section, .x-review-section, .review--section",
      title: ".review-item-title, .x-review-section__title, .review--title",
      body: ".review-item-content, .x-review-section__content > span:last-of-type, .review--content",
      rating: ".ebay-star-rating, .star-rating"
    },
    {
      // Feedback on the seller, which has no stars.
      card: "li.fdbk-container",
      body: ".fdbk-container__details__comment"
    }
  ]
};

// extension/src/content/find/sites/etsy.js
var etsy_default = {
  name: "Etsy",
  hosts: ["www.etsy.com"],
  noReviewsAt: /^\/search(\/|$)/,
  layouts: [
    {
      // The sheet that "View all reviews" opens over the page's own few.
      card: "[data-deep-dive-reviews-container] [data-review-region]",
      body: "div.wt-text-body",
      rating: "[role=img][aria-label^='Rating:']",
      omit: "[id^=shop-response]"
    },
    {
      card: ".review-card:not([data-deep-dive-reviews-container] *)",
      body: "p[id^=review-preview-toggle]",
      rating: ":scope",
      omit: "[id^=shop-response]",
      featured: true
    }
  ]
};

// extension/src/content/find/sites/flipkart.js
var flipkart_default = {
  name: "Flipkart",
  hosts: ["www.flipkart.com"],
  noReviewsAt: /^\/search$/,
  layouts: [
    {
      // Classes are hashes that change monthly, so this goes by the "Certified Buyer" line. The pages of 2026 have no
      // hook at all, and are left to the general finder.
      card: ".col:has(> .row > .row > p[id^=review-]):has(> .row:first-of-type > p)",
      title: ":scope > .row:first-of-type > p",
      body: ":scope > .row:nth-of-type(2) > div > div > div",
      rating: ":scope > .row:first-of-type > div"
    }
  ],
  productId: /\/(?:p|product-reviews)\/(itm\w+)/,
  critical: {
    from: /^(\/[^/]+)\/(?:p|product-reviews)\/(itm\w+)/,
    to: "$1/product-reviews/$2?sortOrder=NEGATIVE_FIRST"
  }
};

// extension/src/content/find/sites/goodreads.js
var goodreads_default = {
  name: "Goodreads",
  hosts: ["www.goodreads.com"],
  layouts: [
    {
      card: "article.ReviewCard",
      body: ".ReviewText__content .Formatted",
      rating: ".RatingStars"
    }
  ],
  productTitle: "h1[data-testid=bookTitle]"
};

// extension/src/content/find/sites/ikea.js
var ikea_default = {
  name: "IKEA",
  hosts: ["www.ikea.com"],
  layouts: [
    {
      card: ".ugc-rr-pip-fe-review",
      title: ".ugc-rr-pip-fe-review__title",
      body: ".ugc-rr-pip-fe-review__text",
      rating: ":scope"
    },
    {
      card: ".pipf-highlight-reviews__review-item",
      title: ".pipf-highlight-reviews__title",
      body: ".pipf-highlight-reviews__text",
      rating: ".pipf-rating",
      featured: true
    }
  ]
};

// extension/src/content/find/sites/imdb.js
var imdb_default = {
  name: "IMDb",
  hosts: ["www.imdb.com", "m.imdb.com"],
  layouts: [
    {
      card: "article.user-review-item",
      title: "h3",
      body: ".ipc-html-content-inner-div",
      rating: ".ipc-rating-star",
      scale: 10,
      cutOff: ".review-spoiler-button"
    }
  ]
};

// extension/src/content/find/sites/judge-me.js
var judge_me_default = {
  name: "Judge.me",
  layouts: [
    {
      // The widget since 2026.
      card: ".jm-review-item",
      title: ".jm-review-content__title",
      body: ".jm-review-content__body",
      rating: ".jm-star-rating"
    },
    {
      card: ".jdgm-rev",
      title: ".jdgm-rev__title",
      body: ".jdgm-rev__body",
      rating: ".jdgm-rev__rating",
      omit: ".jdgm-rev__reply"
    },
    {
      card: ".jdgm-carousel-item",
      title: ".jdgm-carousel-item__review-title",
      body: ".jdgm-carousel-item__review-body",
      fullStar: ".jdgm-star.jdgm--on",
      featured: true
    }
  ]
};

// extension/src/content/find/sites/loox.js
var loox_default = {
  name: "Loox",
  hosts: ["loox.io"],
  layouts: [
    {
      // The widget is a frame from its own host.
      card: ".grid-item-wrap",
      body: ".main-text",
      rating: ".stars"
    }
  ]
};

// extension/src/content/find/sites/magento.js
var magento_default = {
  name: "Magento",
  layouts: [
    {
      card: ".review-items > .review-item",
      title: ".review-title",
      body: ".review-content",
      rating: ".rating-result"
    }
  ]
};

// extension/src/content/find/sites/newegg.js
var newegg_default = {
  name: "Newegg",
  hosts: ["www.newegg.com", "www.newegg.ca"],
  noReviewsAt: /^\/p\/pl$/,
  layouts: [
    {
      card: ".comments > .comments-cell",
      title: ".comments-title-content",
      body: ".comments-content",
      rating: ".comments-title .rating"
    }
  ]
};

// extension/src/content/find/sites/okendo.js
var okendo_default = {
  name: "Okendo",
  layouts: [
    {
      card: ".oke-w-reviews-list-item",
      title: ".oke-reviewContent-title",
      body: ".oke-reviewContent-body",
      rating: ".oke-stars"
    },
    {
      // The classic widget.
      card: ".okeReviews-review",
      title: ".okeReviews-review-main-heading",
      body: ".okeReviews-review-main-content-body",
      rating: ".okeReviews-starRating"
    }
  ]
};

// extension/src/content/find/sites/powerreviews.js
var powerreviews_default = {
  name: "PowerReviews",
  layouts: [
    {
      card: ".pr-review",
      title: ".pr-rd-review-headline",
      body: ".pr-rd-description-text",
      rating: ".pr-snippet-rating-decimal"
    },
    {
      // The widget before 2018.
      card: ".pr-review-wrap",
      title: ".pr-review-rating-headline",
      body: ".pr-comments",
      rating: ".pr-rating"
    }
  ]
};

// extension/src/content/find/sites/prestashop.js
var prestashop_default = {
  name: "PrestaShop",
  layouts: [
    {
      card: ".product-comment-list-item",
      title: ".comment-content > h4, .comment-content > p:first-of-type:has(~ p)",
      body: ".comment-content > p:nth-of-type(2), .comment-content > p:only-of-type",
      rating: ".grade-stars"
    }
  ]
};

// extension/src/content/find/sites/reviews-io.js
var reviews_io_default = {
  name: "Reviews.io",
  layouts: [
    {
      // Names are headings too, so the title is the one beside the body.
      card: ".ElementsWidget__list .R-ContentList__item:has(.R-RatingStars__stars)",
      title: ".R-TextHeading:has(~ .R-TextBody)",
      body: ".item__review .R-TextBody, .R-TextHeading ~ .R-TextBody",
      rating: ".R-RatingStars"
    }
  ]
};

// extension/src/content/find/sites/sephora.js
var sephora_default = {
  name: "Sephora",
  hosts: ["www.sephora.com"],
  layouts: [
    {
      // The body has no hook: it is the `div` after the title. Without titles, the general finder takes over.
      card: "#ratings-reviews-container [data-comp~=Review]",
      title: "h3",
      body: "h3 ~ div:nth-of-type(1)",
      rating: "[data-comp^=StarRating]"
    }
  ]
};

// extension/src/content/find/sites/snapdeal.js
var snapdeal_default = {
  name: "Snapdeal",
  hosts: ["www.snapdeal.com", "m.snapdeal.com"],
  layouts: [
    {
      card: ".commentreview .commentlist",
      title: ".head",
      body: ".user-review p",
      fullStar: ".sd-icon-star.active"
    }
  ]
};

// extension/src/content/find/sites/stamped.js
var stamped_default = {
  name: "Stamped",
  layouts: [
    {
      card: ".stamped-reviews > .stamped-review",
      title: ".stamped-review-header-title",
      body: ".stamped-review-content-body",
      rating: ".stamped-starratings",
      omit: ".stamped-review-reply"
    }
  ]
};

// extension/src/content/find/sites/steam.js
var steam_default = {
  name: "Steam",
  hosts: ["steamcommunity.com", "store.steampowered.com"],
  layouts: [
    {
      // The community's pages.
      card: ".apphub_Card:has(.apphub_UserReviewCardContent)",
      body: ".apphub_CardTextContent",
      omit: ".date_posted, .early_access_review, .received_compensation, .refunded"
    },
    {
      // The store's pages.
      card: ".review_box",
      body: ".content"
    }
  ],
  productTitle: ".apphub_AppName",
  productId: /^\/app\/(\d+)/,
  critical: { from: /^\/app\/\d+(?=\/(positive)?reviews)/, to: "$0/negativereviews/" }
};

// extension/src/content/find/sites/target.js
var target_default = {
  name: "Target",
  hosts: ["www.target.com"],
  noReviewsAt: /^\/s$/,
  layouts: [
    {
      // The card has no hook of its own: it is the smallest element around the stars and the text.
      card: "div:has([data-test=review-card--ratings]):has([data-test=review-card--text]):not(:has(> * [data-test=review-card--text]):has(> * [data-test=review-card--ratings]))",
      title: "[data-test=review-card--title]",
      body: "[data-test=review-card--text]",
      rating: "[data-test=review-card--ratings]"
    }
  ]
};

// extension/src/content/find/sites/trustpilot.js
var trustpilot_default = {
  name: "Trustpilot",
  hosts: ["*.trustpilot.com"],
  layouts: [
    {
      card: "article[data-service-review-card-paper]",
      title: "[data-service-review-title-typography]",
      body: "[data-service-review-text-typography]",
      rating: "[data-service-review-rating] img"
    }
  ],
  critical: { from: /^\/review\/[^/]+/, to: "$0?stars=1&stars=2" }
};

// extension/src/content/find/sites/walmart.js
var walmart_default = {
  name: "Walmart",
  hosts: ["www.walmart.com", "www.walmart.ca"],
  noReviewsAt: /^\/(search|browse)(\/|$)/,
  layouts: [
    {
      card: ".overflow-visible:has([data-testid=enhanced-review-content]):not(:has(.overflow-visible [data-testid=enhanced-review-content]))",
      title: "h3",
      body: "[data-testid=enhanced-review-content] p",
      rating: ":scope"
    }
  ],
  productId: /\/(?:ip(?:\/[^/]+)?|reviews\/product)\/(\w+)\/?$/
};

// extension/src/content/find/sites/woocommerce.js
var woocommerce_default = {
  name: "WooCommerce",
  layouts: [
    {
      // A reply is a comment in a list inside the review's item.
      card: "#reviews .commentlist > .review",
      body: ".description",
      rating: ".star-rating",
      omit: ".children"
    }
  ]
};

// extension/src/content/find/sites/yelp.js
var yelp_default = {
  name: "Yelp",
  hosts: ["*.yelp.com", "*.yelp.ca", "*.yelp.co.uk"],
  layouts: [
    {
      card: "li:has(p[class^=comment__])",
      body: "p[class^=comment__]",
      rating: "[role=img][aria-label*=' ']:has(> div svg)"
    }
  ]
};

// extension/src/content/find/sites/yotpo.js
var yotpo_default = {
  name: "Yotpo",
  layouts: [
    {
      // The current widget and the classic one, which starts its list with an empty template and uses the same classes
      // for questions and replies.
      card: ".yotpo-review:not(.yotpo-hidden, .yotpo-question)",
      title: ".yotpo-review-title, .content-title",
      body: ".yotpo-review-content .yotpo-read-more-text, .content-review",
      rating: ".yotpo-review-star-rating, .yotpo-review-stars",
      omit: ".yotpo-comments-box, .yotpo-comment-box"
    }
  ]
};

// virtual:sites
var SITES = [
  aliexpress_default,
  amazon_default,
  bazaarvoice_default,
  best_buy_default,
  bigcommerce_default,
  ebay_default,
  etsy_default,
  flipkart_default,
  goodreads_default,
  ikea_default,
  imdb_default,
  judge_me_default,
  loox_default,
  magento_default,
  newegg_default,
  okendo_default,
  powerreviews_default,
  prestashop_default,
  reviews_io_default,
  sephora_default,
  snapdeal_default,
  stamped_default,
  steam_default,
  target_default,
  trustpilot_default,
  walmart_default,
  woocommerce_default,
  yelp_default,
  yotpo_default
];

// extension/src/shared/off-sites.js
var isWithin = (host, site) => `.${host}`.endsWith(`.${site}`);
var withoutPrefix = (host) => host.replace(/^(\*|www\d?|m)\.(?=.+\.)/, "");
function siteOf(host) {
  const shops = SITES.flatMap(({ hosts = [] }) => hosts.map(withoutPrefix));
  return shops.find((shop) => isWithin(host, shop)) ?? withoutPrefix(host);
}
var covering = (offSites2, host) => offSites2.filter((entry) => isWithin(host, siteOf(entry)));

// extension/src/shared/blocked-ports.json
var blocked_ports_default = [1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6e3, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080];

// extension/src/shared/settings.js
var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
var isBlocked = (port) => blocked_ports_default.includes(port);
function usablePort(stored) {
  if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > 65535) return defaults.port;
  const chromiumAllows = [4190, 6679].includes(stored) && chrome.runtime.getURL("").startsWith("chrome-extension:");
  return isBlocked(stored) && !chromiumAllows ? defaults.port : stored;
}
async function read() {
  const { port, sort, fold, offSites: offSites2 } = await chrome.storage.local.get(defaults);
  return {
    port: usablePort(port),
    sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
    fold: typeof fold === "boolean" ? fold : defaults.fold,
    offSites: Array.isArray(offSites2) ? offSites2.filter((site) => typeof site === "string") : defaults.offSites
  };
}
function write(changes2) {
  return chrome.storage.local.set(changes2);
}
function watch(listener) {
  chrome.storage.local.onChanged.addListener(async () => listener(await read()));
}

// extension/src/shared/sort-choices.js
function sortChoices() {
  const sorts = ["helpfulness", "information", "shop"];
  return sorts.map((sort) => ({ sort, label: t(`sort_${sort}`) }));
}

// extension/src/pages/controls.js
function translatePage() {
  document.documentElement.lang = t("language");
  for (const element of document.querySelectorAll("[data-i18n]")) {
    element.replaceChildren(...tWithCode(element.getAttribute("data-i18n") ?? ""));
  }
}
function byId(tag, id) {
  return (
    /** @type {HTMLElementTagNameMap[Tag]} */
    document.querySelector(`${tag}#${id}`)
  );
}
function bindSort(select) {
  select.append(...sortChoices().map(({ sort, label }) => new Option(label, sort)));
  select.addEventListener("change", () => write({ sort: (
    /** @type {Sort} */
    select.value
  ) }));
  followSettings(({ sort }) => {
    select.value = sort;
  });
}
function followSettings(listener) {
  read().then(listener);
  watch(listener);
}

// extension/src/shared/problem-advice.js
var COMMAND = /`reviewrank(?=[ `])/g;
var isCommandOnPath = () => t("command") === "reviewrank";
var withCommands = (message) => formatCode(message.replace(COMMAND, () => `\`${t("command")}`));
function problemAdvice({ kind, port, detail }) {
  const key = {
    "not-running": "problemNotRunning",
    "port-taken": "problemPortTaken",
    "version-mismatch": "problemVersion",
    "damaged-model": "problemModel",
    slow: "problemSlow",
    asleep: "problemAsleep",
    failed: "problemFailed"
  }[kind];
  const portOption = port === defaults.port ? "" : ` --port ${port}`;
  const advice = t(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version);
  const isPrivate = location.href.startsWith(chrome.runtime.getURL(""));
  const isWithheld = !isPrivate && !isCommandOnPath() && advice.search(COMMAND) >= 0;
  return { title: t(key, port), advice: isWithheld ? [t("problemSeePopup")] : withCommands(advice) };
}

// extension/src/pages/state-card.js
function show(card2, tone, title, ...advice) {
  const content = make("div", {}, make("strong", {}, title), ...advice);
  card2.dataset.tone = tone;
  if (content.textContent !== card2.textContent) card2.replaceChildren(content);
}
function showProblem(card2, problem) {
  const { title, advice } = problemAdvice(problem);
  const { kind, detail } = problem;
  if (detail && kind === "damaged-model") return show(card2, "problem", title, ...withCommands(detail));
  let note = null;
  if (detail && (kind === "not-running" || kind === "failed")) note = withCommands(detail);
  else if (kind === "not-running" && isCommandOnPath()) note = tWithCode("problemNoCommand");
  show(card2, kind === "asleep" ? "plain" : "problem", title, ...advice, note ? make("small", {}, ...note) : "");
}
function showBrokenDictionaries(card2, problems) {
  card2.hidden = problems.length === 0;
  const lines = problems.map((problem) => make("small", {}, ...formatCode(problem)));
  show(card2, "problem", tPlural("dictionariesBroken", problems.length), ...lines);
}
function modelLine({ model, modelDate }) {
  return t("modelLine", model, modelDate);
}

// extension/src/pages/popup/popup.js
var REFRESH_MS = 500;
var card = byId("div", "state");
var on = byId("input", "on");
var always = byId("input", "always");
var dictionary = byId("select", "dictionary");
var report;
var status;
var changes = 0;
var offSites = [];
function showState() {
  if (report === void 0) return;
  const problem = report?.problem ?? (status && "problem" in status ? status.problem : null);
  if (report?.state === "off") return show(card, "plain", t("tabOff"), t("tabOffAdvice"));
  if (report?.state === "ranked") {
    return show(card, "good", tPlural("ranked", report.ranked), t("tabRankedAdvice"));
  }
  if (problem) return showProblem(card, problem);
  const keys = { unscored: "tabUnscored", "no-reviews": "tabNoReviews", error: "tabUnreadable" };
  const key = report ? keys[report.state] : "tabClosed";
  if (key) return show(card, "plain", t(key), t(`${key}Advice`));
  show(card, "plain", t("tabWorking"));
}
function showSite() {
  byId("label", "site-row").hidden = !report;
  byId("label", "always-row").hidden = !report || report.access === "named" || report.state === "off";
  if (!report) return;
  byId("span", "site").textContent = t("siteOn", siteOf(covering(offSites, report.site)[0] ?? report.site));
  on.checked = report.state !== "off";
  always.checked = report.access === "always";
}
function showDictionary() {
  const known = status && "dictionaries" in status ? status.dictionaries : [];
  const listed = known.map((each) => ({ name: each.name, label: dictionaryLabel(each) }));
  const inUse = listed.find(({ name }) => name === report?.dictionary && report.state !== "unscored");
  const isChosen = Boolean(report?.dictionaryChosen);
  const hasFailed = isChosen && Boolean(report?.problem);
  if (report?.state === "working" && dictionary.length > 0) return;
  byId("div", "dictionary-row").hidden = !inUse && !isChosen;
  const automatic = inUse && !isChosen ? t("dictionaryAutomaticNow", inUse.label) : t("dictionaryAutomatic");
  const choices = listed.toSorted((a, b) => a.label.localeCompare(b.label));
  const options = [new Option(automatic, ""), ...choices.map(({ name, label }) => new Option(label, name))];
  const prompt = Object.assign(new Option(t("dictionaryChooseAgain")), { disabled: true });
  if (hasFailed) options.unshift(prompt);
  if (options.map(({ text }) => text).join("") === dictionary.textContent) return;
  dictionary.replaceChildren(...options);
  dictionary.value = hasFailed ? prompt.value : isChosen && inUse?.name || "";
}
function show2() {
  showState();
  showSite();
  showDictionary();
  if (status && "model" in status) showBrokenDictionaries(byId("div", "broken"), status.dictionaryProblems);
  byId("small", "model").textContent = status && "model" in status ? modelLine(status) : "";
}
async function askTab() {
  const before = changes;
  const answer = await chrome.runtime.sendMessage({ type: "tab-status", tabId });
  if (before === changes) report = answer;
  show2();
  setTimeout(askTab, REFRESH_MS);
}
async function askServer() {
  const answer = (
    /** @type {ServerStatus} */
    await chrome.runtime.sendMessage({ type: "status" })
  );
  status = answer;
  show2();
  setTimeout(askServer, 4 * REFRESH_MS);
}
translatePage();
bindSort(byId("select", "sort"));
followSettings((current) => {
  offSites = current.offSites;
});
byId("button", "options").addEventListener("click", () => chrome.runtime.openOptionsPage());
var [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
var tabId = tab?.id ?? chrome.tabs.TAB_ID_NONE;
document.addEventListener("change", () => changes++);
on.addEventListener("change", () => {
  if (!report) return;
  const { site } = report;
  const entries = covering(offSites, site);
  const others = offSites.filter((entry) => !entries.includes(entry));
  write({ offSites: on.checked ? others : [...others, site] });
});
always.addEventListener("change", () => {
  if (!report) return;
  chrome.permissions[always.checked ? "request" : "remove"]({ origins: [report.origin] });
});
dictionary.addEventListener("change", () => {
  chrome.tabs.sendMessage(tabId, { type: "set-dictionary", dictionary: dictionary.value || null });
});
askTab();
askServer();
