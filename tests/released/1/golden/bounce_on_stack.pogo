pogo-replay 1
recording rules=1 ticks=200 finish=0 carrots=0 facing=0 marks=tuned
identity name=crates map=80125a735b50e2c6 tuning=8500ec11abfbbd80 inputs=abfccd9575bef506 ode=bb85c73917633a6b
# A stack of two crates is ground: a hop from it reaches 2 + 0.8 m.
level maps/crates.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport 0,5,2.1
200
expect events.bounce == 3
expect player.highest == 2.8 +- 0.03
expect top.z == 1.5 +- 0.02
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 12 bounce default
event 80 bounce default
event 148 bounce default
pose rider position 0:0,0,0 1:0,5,2.1 11:0,5,2.02 12:0,5,2 23:0,5,2.44 33:0,5,2.69 44:0,5,2.8 54:0,5,2.76 65:0,5,2.55 75:0,5,2.21
pose rider position 80:0,5,2 91:0,5,2.44 101:0,5,2.69 112:0,5,2.8 122:0,5,2.76 133:0,5,2.55 143:0,5,2.22 148:0,5,2 159:0,5,2.44
pose rider position 169:0,5,2.69 180:0,5,2.8 190:0,5,2.76 200:0,5,2.57
pose prop:0 position 0:3,0,0.5
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 200:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 J$Q%.JUNRwgWi@@WA?wtWO/b%CABZHJR-U.rpM.fEQXZ?owm&HK@YSSeNmqRlntpVYoL;ytbfvnXOzqU?UiO$YbA$Mp-UXdkRUMqfv$WaFy*Q%EGixDITDaQ
check all 40 fdUDCxXAMzc*tPf;%tOLuhK+;/ovuVo%T!OdH@AFj!QEwHAjDNOwgXYedDzOdGr*VzvnWP?yjhA%RXcI-@-DDcAma$m-$FXUiwZBVa%CLWS-/O%wlGLiGm%E
check all 80 uOaU+jdWzdAVTFqvNHWs/%ZQAyt.pktj+GuGaeYgKCzx+O/.z?$$ZctPdQEJNxO@OTe&L&cdbiWaLwfuhyABYGd;i/UDbXxJhZowmcZW@suaqoKS!dwrSS.J
check all 120 dtSq+ns?Ge-faFbfNbcgo/UDeYuIL;KDipotucwTittGsY@;Ug@D;jJJsmelXfA-ijr!IwIuF-t?XIcuEFWKFAmVJ.?*xS?*MBe@hZDFDdPidnjixJCYn?YG
check all 160 iatW-t?m?kzitKveBAQoLx/UUmMVj.$+ZVf++pUChaBM.U;?cS/+jbN@DKK%xVxy@kkpIYeZp@enM?.AnhUZwRjGYo@Zfy&%J?OISTUaUCq?Hs%PLquNSOiS
check all 200 wzL
check input 0 q
check rider 0 .Uah$FG;nojZW!;Dzrj*rVtvRS?BxuK!pMXNdDAr;$iep+Gj-iAE&CtXwDdMRdCx!?f&X?w/vwLVn*/a$s!Jo-CI+z?wLuw%B%BVQUCXo*-;VXuWrhvpOCwE
check rider 120 WmNm*egJ?FB1xS-XB@sf+*CWQ-ASI!WaBORL-JhTQPgwu%lgVGyHbaVQAIU-+-zDPXRt+-UNbj+zEhBF*
check timing 0 b11&OA1VN?MOx;Lc55qcUGEvGqx/.*G55ARYZNj&bxn/SW
check grabber 0 A
check race 0 C
check prop:0 0 vGwiuIsrwpDne-mI
check prop:1 0 XhOb?BE!VH&BkN
check prop:2 0 p+$?mckhCi-Fp%
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!QvaTK&;SD
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bz&Mgz!L*ojK
check prop:5 0 R&xW-dgdbHt
end e75eef374d6ac93f
