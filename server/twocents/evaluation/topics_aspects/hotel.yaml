# Model-labelled, from the 560 most frequent nouns of real hotel reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
location: location, located, neighborhood, neighbourhood, walking distance, distance, walk,
  attraction, downtown, surrounding, sightseeing, proximity, shopping, shop, mall, city center, city
  centre, nearby restaurant
transport: subway, metro, station, tube, underground, train, bus, taxi, taxis, cab, shuttle,
  airport, transport, transportation, transit, tram, monorail, airport transfer, getting around
staff: staff, service, reception, receptionist, front desk, desk, concierge, manager, management,
  employee, clerk, doorman, doormen, bellman, porter, personnel, customer service, hospitality,
  friendliness, attitude, rude
check-in: check in, checkin, check out, checkout, checked in, checking in, arrival, luggage, luggage
  storage, queue
booking: reservation, booking, upgrade, upgraded, cancellation, refund, loyalty program
room: room, suite, bedroom, room size, size, space, spacious, cramped, apartment, living room,
  layout, closet, wardrobe
bed: bed, pillow, mattress, sheet, linen, bedding, duvet, blanket, sofa bed, comfort, sleep, sleep
  quality, bed comfort
bathroom: bathroom, shower, bath, tub, bathtub, toilet, sink, towel, toiletry, soap, shampoo, water
  pressure, hot water, hair dryer, hairdryer, plumbing, robe
cleanliness: cleanliness, clean, dirty, spotless, filthy, stain, dust, mold, mould, hygiene, bed
  bug, bedbug, bug, cockroach, room cleanliness
housekeeping: housekeeping, housekeeper, maid, maid service, cleaning, turndown, housekeeping staff,
  laundry
smell: smell, odor, odour, smoke, smoking, smoking room
noise: noise, noisy, quiet, quietness, loud, soundproofing, thin wall, traffic, construction,
  earplug, ear plug, room noise
breakfast: breakfast, buffet, coffee, tea, fruit, juice, bagel, egg, cereal, pastry, muffin, toast,
  croissant, bread
dining: restaurant, food, dinner, meal, lunch, dining, menu, cafe, snack
room service: room service
bar: bar, drink, lounge, wine, cocktail, beer, happy hour, rooftop bar, nightclub, nightlife, club
  lounge, executive lounge
price: price, rate, value, money, cost, deal, bargain, budget, discount, dollar, expensive,
  inexpensive, cheap, overpriced, pricey, affordable, room rate, room price
fees: fee, charge, resort fee, tax, bill, billing, deposit, surcharge
view: view, window, balcony, room view, terrace, rooftop, roof, roof top
pool: pool, swimming, swimming pool, jacuzzi, hot tub
gym and spa: gym, fitness, spa, sauna, massage, workout, fitness room, steam room, health club
beach and grounds: beach, garden, courtyard
internet: internet, wifi, wi fi, wireless, broadband, computer, business center, business centre
parking: parking, valet, garage, car park
elevators: elevator, lift, stair, accessibility, wheelchair
lobby: lobby, hallway, corridor, hall, entrance, foyer, public area, common area
decor and upkeep: decor, furniture, furnishing, carpet, design, style, renovation, renovated,
  refurbishment, refurbished, dated, outdated, maintenance, upkeep, condition, wallpaper, curtain,
  lighting, room decor, room condition
atmosphere: atmosphere, ambience, ambiance, vibe, charm, character
temperature: air conditioning, air conditioner, air con, aircon, conditioning, ac, heating, heater,
  heat, temperature, thermostat, ventilation, climate control, room temperature
room equipment: amenity, facility, tv, television, channel, fridge, refrigerator, minibar, mini bar,
  microwave, kitchen, kitchenette, coffee maker, kettle, iron, room amenity, tea and coffee, outlet
safety: security, safety, safe, unsafe, lock, theft
casino and shows: casino, gambling, slot, show, entertainment, poker
families: kid, children, family friendly, crib, cot, pet
none: central park, times square, empire state, sheet of paper, in charge, bottom line, hotel, stay,
  night, time, day, place, floor, new, area, check, street, front, minute, quot, thing, people,
  city, trip, lot, review, bit, problem, door, need, way, square, morning, nyc, hour, strip,
  experience, york, block, year, water, central, park, vega, building, side, standard, business,
  guest, visit, week, work, end, top, couple, montreal, weekend, choice, friend, amp, star, family,
  husband, wall, return, evening, part, access, wait, ask, line, offer, car, call, book, point,
  plenty, air, king, club, corner, home, grand, help, ny, complaint, dubai, table, center, quality,
  light, convenient, travel, site, st, special, queen, stop, state, fact, person, property, issue,
  screen, half, manhattan, card, wife, tower, request, min, town, holiday, fun, las, store, world,
  empire, tip, ride, website, kind, road, tour, start, chair, glass, living, centre, tourist, comfy,
  flight, course, touch, option, middle, resort, level, thank, name, efficient, change, machine,
  bag, order, phone, set, avenue, inn, turn, care, rest, mini, bottle, month, number, english,
  continental, spot, reason, luxury, dark, key, house, guy, mind, plan, member, broadway, customer,
  selection, west, sign, note, group, party, hand, case, afternoon, hilton, pick, comment, music,
  type, sound, system, driver, head, south, sofa, heart, district, daughter, credit, sight,
  surprise, midtown, ground, superb, ticket, class, birthday, third, girl, east, ice, moment,
  expectation, man, nicer, amount, lack, question, lady, ceiling, direction, downstair, beijing,
  pass, chocolate, delicious, marriott, item, adult, matter, step, museum, diner, detail, downside,
  starbuck, fault, drive, paper, ave, bother, sunday, picture, stuff, plaza, le, mid, job, july,
  idea, hair, delhi, round, summer, tripadvisor, relaxing, north, china, theater, package, variety,
  palace, traveler, market, boutique, chain, theatre, face, august, sun, cheese, bell, wedding,
  saturday, upper, marble, future, river, maker, unit, board, vacation, reviewer, welcoming, sort,
  island, age, june, mgm, pressure, rock, al, brand, feet, priceline, spending, total, bonus,
  bellagio, march, chance, pm, information, con, fan, fair, break, word, life, base, trouble,
  attention, stand, opposite, crowd, mile, deli, shanghai, advance, com, traveller, feeling, season,
  sister, advisor, notice, advice, company, treat, cup, waitress, american, player, email, catch,
  conditioner, game, counter, october, range, connection, friday, opinion, advantage, gold, court,
  fit, taste, dish, rockefeller, son, clothe, occasion, office, recommendation, difference, added,
  treated, thin, favorite, boy, black, art, control, terrific, everyday, smile, dryer, anniversary,
  executive, april, map, conference, weather, bottom, twin, drop, story, western, mirror, product,
  seat, expedia, planning, village, palm, addition, miss, term, date, couch, burj, load, september
