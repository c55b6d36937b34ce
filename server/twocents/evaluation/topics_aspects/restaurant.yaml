# Model-labelled, from the 400 most frequent nouns of real restaurant reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
food: food, taste, flavor, flavour, quality, dish, meal, cuisine, tasty, delicious, yummy, bland,
  texture, cooking, chef, sauce, gravy
main dishes: main course, main, entree, chicken, biryani, biriyani, rice, fish, paneer, curry,
  noodle, pizza, burger, pasta, tikka, meat, mutton, pork, beef, prawn, kebab, kabab, sandwich,
  naan, bread, roti, paratha, sushi, steak, lamb, seafood, sea food, shrimp, taco, ramen, shawarma,
  dal, thali, rib, salmon, platter, signature dish
starters: starter, appetizer, appetiser, soup, salad, wing, fry, side dish, snack, momo, spring roll
desserts: dessert, desert, cake, ice cream, chocolate, brownie, cheesecake, pastry, waffle, donut,
  gulab jamun
drinks: drink, beverage, beer, cocktail, mocktail, wine, coffee, tea, chai, juice, shake, milkshake,
  mojito, bar, alcohol
spice: spice, spicy, spiciness, seasoning, salt, salty, chilli, chilly, oil, oily
freshness: freshness, fresh, stale, ingredient
presentation: presentation, plating
portions: portion, quantity, portion size, serving, serving size, size
menu: menu, variety, option, choice, selection, buffet, spread, combo, brunch
dietary needs: veg, vegetarian, vegan, veggie, veggy, gluten, allergy, halal, dietary
service: service, staff, waiter, waitress, server, manager, management, hospitality, owner, host,
  hostess, bartender, customer service, rude, courteous
waiting: wait, waiting, wait time, waiting time, speed, delay, slow, queue, lineup, line up, prompt,
  service speed
booking: reservation, booking
price: price, pricing, cost, value, money, bill, expensive, overpriced, pricey, affordable, costly,
  pocket friendly, discount, deal, cheap
atmosphere: ambience, ambiance, atmosphere, decor, interior, vibe, lighting, cozy, theme, mood, view
seating: seating, seat, table, space, patio, rooftop, roof top, terrace, outdoor, cramped
music and noise: music, dj, noise, noisy, loud, dance, dance floor, live band, crowd, crowded
cleanliness: cleanliness, clean, hygiene, hygienic, dirty, washroom, restroom, toilet, smell
location: location, located, neighborhood, neighbourhood, parking, valet
delivery: delivery, delivered, takeout, take out, takeaway, packing, packaging, packed
occasions: party, birthday, group, date, occasion, kid, family, hangout, team lunch
none: taste bud, zomato gold, place, time, restaurant, experience, order, visit, friend, lot, bit,
  thing, item, people, dinner, lunch, eat, night, course, way, hyderabad, feel, day, side, customer,
  thank, cheese, star, zomato, cream, piece, review, ice, area, gachibowli, top, hour, guy, look,
  part, corn, evening, name, favourite, kind, garlic, crispy, butter, toronto, egg, team, dining,
  thai, person, city, masala, floor, offer, please, outside, lover, work, half, rating, plate,
  couple, minute, point, end, bite, care, home, weekend, water, mouth, green, mushroom, fan, amount,
  expectation, mind, fun, light, onion, north, add, mark, saturday, juicy, tender, sit, today, roll,
  line, friday, call, sunday, style, year, house, type, bowl, spot, pocket, min, reason, level,
  lemon, kitchen, leave, potato, outlet, box, fruit, gold, glass, tandoori, number, standard, room,
  superb, street, office, counter, cafe, hope, issue, weekday, waste, disappointment, mr, pepper,
  share, set, list, town, rate, week, stuff, road, hand, chutney, craving, change, miss, guest,
  thick, coconut, surprise, tomato, pad, feeling, vegetable, life, rest, suggestion, melt, front,
  job, world, door, term, breakfast, show, request, wow, mix, tip, match, medium, single, yum,
  combination, shot, treat, disappoint, bakery, bun, pub, perfection, fact, rotis, pan, topping,
  hotel, bud, joint, grill, online, month, walk, crust, sizzler, picture, section, recommendation,
  wise, boy, broth, note, complaint, punjabi, colleague, stomach, case, raita, touch, absolute, sea,
  bbq, chat, turned, kulcha, india, problem, south, improvement, chip, indoor, range, word, hit,
  potatoe, ka, heart, lady, la, turn, finger, mint, milk, afternoon, mango, forget, manchurian,
  makhani, deliver, eye, yesterday, stay, smoked, wall, carte, apple, delight
